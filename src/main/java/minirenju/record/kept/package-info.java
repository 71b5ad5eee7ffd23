/** The games that a person played at a terminal, kept for {@code resume} and {@code games}. */
package minirenju.record.kept;
