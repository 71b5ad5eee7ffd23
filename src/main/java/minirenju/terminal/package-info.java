/** The game at a keyboard: line editing, a drawn board and live progress. The only user of JLine. */
package minirenju.terminal;
