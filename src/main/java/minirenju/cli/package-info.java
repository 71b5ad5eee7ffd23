/** The process: its flags and subcommands, its standard streams and its exit status. */
package minirenju.cli;
