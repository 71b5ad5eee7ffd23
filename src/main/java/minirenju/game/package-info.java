/** The referee: whose turn it is, the move-history stack, undo and redo, and the outcome. */
package minirenju.game;
