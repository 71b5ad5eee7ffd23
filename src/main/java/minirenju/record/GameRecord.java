package minirenju.record;

import minirenju.game.Setup;
import minirenju.rules.Rules;

/** A game as people keep it: the rules, the starting position, facts such as the names, and a tree of steps. */
public final class GameRecord {
    private final Rules rules;
    private final Setup setup;
    private final Node root = new Node(null, null);

    public GameRecord(Rules rules, Setup setup) {
        this.rules = rules;
        this.setup = setup;
    }

    public Rules rules() {
        return rules;
    }

    public Setup setup() {
        return setup;
    }

    /** The starting position. Its properties are the facts of the whole game. */
    public Node root() {
        return root;
    }
}
