/** Games between two players, and their score. */
package minirenju.match;
