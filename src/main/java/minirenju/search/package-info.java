/** The fast position and the limits that the solver and the engine share. */
package minirenju.search;
