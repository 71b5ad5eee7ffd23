package minirenju.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BudgetTest {
    @Test
    void whatAShareLeavesGoesToTheNext() {
        Budget budget = Budget.ofNodes(1000);
        Budget first = budget.share(0.5).atNodeCost(10);
        for (int node = 0; node < 20; node++) {
            first.spendNode();
        }

        assertThat(nodesIn(budget.atNodeCost(4))).isEqualTo(200);
        assertThat(budget.allNodes()).isEqualTo(220);
        assertThat(budget.isSpent()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void workersGetEqualSharesOnAnyNumberOfThreads(int threads) {
        Budget budget = new Budget(Limits.ofWork(Duration.ofNanos(3000)).withThreads(threads), Monitor.NONE);

        assertThat(Workers.map(List.of(1, 2, 3), budget, (item, share) -> item + nodesIn(share)))
                .containsExactly(1001L, 1002L, 1003L);
    }

    @Test
    void aWorkersFailureIsTheCallers() {
        Budget budget = new Budget(Limits.ofWork(Duration.ZERO).withThreads(2), Monitor.NONE);

        assertThatThrownBy(() -> Workers.map(List.of(1, 0), budget, (item, share) -> 1 / item))
                .isInstanceOf(ArithmeticException.class);
    }

    @Test
    void anInterruptedJobStillWaitsForItsHelpers() {
        Thread caller = Thread.currentThread();
        AtomicBoolean ended = new AtomicBoolean();
        Consumer<Budget> helper = share -> {
            nodesIn(share);
            while (caller.getState() == Thread.State.RUNNABLE) {
                Thread.onSpinWait();
            }
            ended.set(true);
        };
        caller.interrupt();

        assertThat(Workers.withHelp(() -> "done", List.of(helper), Budget.ofNodes(1000)))
                .isEqualTo("done");
        assertThat(Thread.interrupted()).isTrue();
        assertThat(ended).isTrue();
    }

    @Test
    void manyShortSharesAddUpToAReport() {
        List<Long> reported = new ArrayList<>();
        Budget budget = new Budget(Limits.ofWork(Duration.ofNanos(10_000)), new Monitor() {
            @Override
            public void report(SearchReport progress) {
                reported.add(progress.nodes());
            }
        });
        Workers.map(Collections.nCopies(10, 0), budget, (item, share) -> nodesIn(share));

        assertThat(reported).hasSize(2).isSorted().allMatch(nodes -> nodes >= 4096);
    }

    private static long nodesIn(Budget budget) {
        while (!budget.isSpent()) {
            budget.spendNode();
        }
        return budget.nodes();
    }
}
