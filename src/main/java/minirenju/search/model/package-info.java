/** The fitted functions and their weights: a network for positions and a policy for moves. Both give log odds. */
package minirenju.search.model;
