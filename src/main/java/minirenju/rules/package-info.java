/** What wins and what is forbidden, and the names of the games. */
package minirenju.rules;
