/** The record of a game, and the files that it is read from and saved to. */
package minirenju.record;
