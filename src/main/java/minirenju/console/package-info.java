/** The conversation: a line is read, split into words, looked up in the command table, run and answered. */
package minirenju.console;
