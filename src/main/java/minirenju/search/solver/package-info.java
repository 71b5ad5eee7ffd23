/**
 * Proves who wins a position, and in how many moves. Nothing here estimates: a heuristic may choose what to try first,
 * but a move is left out only for a reason that is stated beside the code that leaves it out.
 *
 * <p>Every search asks whether one side, the <em>attacker</em>, can force a win within a <em>limit</em> on its own
 * moves. A <em>window</em> is K points in a line, <em>live</em> for a side while it holds no opposing stone, and
 * <em>missing</em> as many stones as it has vacant points. A <em>four</em> is a threat to win at once, whatever K is.
 *
 * <p>Start at {@link Prover}. Searches without a limit find the winner, and searches with one find the length. Each of
 * these classes says why its shortcut is sound:
 *
 * <ul>
 *   <li>{@link Vcf}, {@link Expansion}: a win by fours is one forced line, and only moves that stop one need an answer.
 *   <li>{@link Zone}: a proof names the points that it needs, so moves elsewhere are dismissed together.
 *   <li>{@link Pairing}, {@link StaticDefence}: it is a draw if the live windows pair off, or are few and empty enough.
 *   <li>{@link Symmetry}, {@link Candidates}: a point is skipped for a mirror image, or one in all its windows.
 *   <li>{@link Hash}: stones that no longer matter are left out of a position's key.
 * </ul>
 *
 * <p>{@link GuidedProof} lets the engine choose the winner's moves, and proves each.
 */
package minirenju.search.solver;
