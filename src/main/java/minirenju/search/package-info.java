/** What the solver and the engine share: the fast position, the budget, and the values that they return. */
package minirenju.search;
