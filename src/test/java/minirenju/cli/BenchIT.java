package minirenju.cli;

import static org.assertj.core.api.Assertions.assertThat;

import minirenju.Program;
import org.junit.jupiter.api.Test;

class BenchIT {
    /** A change that is meant to alter the search puts its new count here. Any other must leave it alone. */
    @Test
    void theSearchVisitsTheSameNodesOnEveryMachine() {
        assertThat(Program.run(Program.jar("bench"), "").out()).contains("\nNodes: 2302029\n");
    }
}
