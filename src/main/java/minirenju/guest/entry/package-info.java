/**
 * Students' work, whatever the assignment: an {@link minirenju.guest.entry.Export} gives a {@link
 * minirenju.guest.entry.Submission} for each student, and that becomes an {@link minirenju.guest.entry.Entry}, which is
 * built and run in private copies under a {@link minirenju.guest.entry.Confinement}.
 *
 * <p>What cannot be used is refused with an {@link IllegalArgumentException}, whose message is a one-line reason.
 */
package minirenju.guest.entry;
