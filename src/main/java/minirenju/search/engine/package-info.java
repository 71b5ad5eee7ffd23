/** Estimates the best move by a selective search, with weights fitted from its own games; it proves nothing. */
package minirenju.search.engine;
