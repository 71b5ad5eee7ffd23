/** What a player is, the built-in players, and finding players by name. */
package minirenju.player;
