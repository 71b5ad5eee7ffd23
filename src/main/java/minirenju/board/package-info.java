/** The grid of stones, its points and directions, and the walk that finds runs. */
package minirenju.board;
