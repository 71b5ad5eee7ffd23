/** Game files: writing SGF and PSQ, and reading them and pasted moves as people really save them. */
package minirenju.record;
