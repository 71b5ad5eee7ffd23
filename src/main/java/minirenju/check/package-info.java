/**
 * Checks somebody else's miniRenju, whatever its wording.
 *
 * <p>Each {@link minirenju.check.Script} goes to a fresh start of the program, all at once, so buffering is harmless.
 * Our referee says what should happen. What did happen is read from the prompts, the only words that the assignment
 * fixes, and by comparing the program's replies with each other.
 */
package minirenju.check;
