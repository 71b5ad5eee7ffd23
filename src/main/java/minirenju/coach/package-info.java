/** Reviews, puzzles and fair openings, as values: the words for them are the console's. */
package minirenju.coach;
