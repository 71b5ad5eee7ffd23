/** Loading and guarding other people's Java. */
package minirenju.plugin;
