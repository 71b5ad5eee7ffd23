/** Turns bytes into text, the same way for scripts and for game files. */
package minirenju.text;
