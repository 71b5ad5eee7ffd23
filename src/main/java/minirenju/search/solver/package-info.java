/**
 * Proves who wins a position, and in how many moves. Nothing here estimates: a heuristic may choose what to try first,
 * but a move is left out only for a reason that is stated beside the code that leaves it out.
 *
 * <p>Every search asks whether one side, the <em>attacker</em>, can force a win within a <em>limit</em> on its own
 * moves. A <em>window</em> is K points in a line, <em>live</em> for a side while it holds no opposing stone, and
 * <em>missing</em> as many stones as it has vacant points. A <em>four</em> is a threat to win at once, whatever K is.
 */
package minirenju.search.solver;
