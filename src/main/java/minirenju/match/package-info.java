/** Matches and tournaments: playing their games, and their scores. */
package minirenju.match;
