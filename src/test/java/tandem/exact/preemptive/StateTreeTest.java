package tandem.exact.preemptive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tandem.exact.PoorStart;
import tandem.flowshop.Probe;
import tandem.problem.Rational;
import tandem.shop.ShopRun;
import tandem.solver.Solution;
import tandem.solver.Status;
import tandem.testing.BatchShops;
import tandem.testing.PruningContract.Known;
import tandem.testing.Runs;

/**
 * Walks the whole tree of states and judges the bounds at each one. A search shows a bound that is too high only if it
 * hits every optimal schedule.
 */
class StateTreeTest {
    private static final long NONE = Long.MAX_VALUE;

    private static final List<Known> CASES = IntStream.range(0, 60 * Runs.SCALE)
            .mapToObj(seed -> BatchShops.of(1_000_000 + seed, 6 + seed % 3))
            .map(instance -> new Known(instance, Runs.optimum(instance)))
            .toList();

    @Test
    void noStateIsBoundedAboveItsBestEnd() {
        for (int index = 0; index < CASES.size(); index++) {
            Known known = CASES.get(index);
            int cells = List.of(7, 25, 200).get(index / 3 % 3);
            Runs.solve(Probe.of((shop, run) -> walk(known, run, cells)), known.instance());
        }
    }

    private static void walk(Known known, ShopRun run, int cells) {
        BatchJobs jobs = new BatchJobs(run.shop());
        Tree tree = new Tree(jobs, bounds(jobs, run, cells));
        assertThat(run.shop().costUnit().times(tree.bestEnd(tree.placement.root()) + jobs.offset()))
                .as("%s", known)
                .isEqualTo(known.optimum());
    }

    private static StateBound bounds(BatchJobs jobs, ShopRun run, int cells) {
        run.offer(PoorStart.of(run.shop()));
        PriceAscent ascent = new PriceAscent(jobs, PreemptiveDpTest.atMost(cells, PreemptiveDp.cells(jobs)));
        ascent.ascend(30, run);
        return ascent.bounds();
    }

    /** The solver widens its beam until it has a proof, which would hide what one narrow pass claims. */
    @Test
    void aPassProvesOnlyWhatItHasSeen() {
        int unproven = 0;
        for (Known known : CASES) {
            Runs.assertProves(pass(known, Integer.MAX_VALUE), Optional.of(known.optimum()), known);
            Solution narrow = pass(known, 1 + unproven % 2);
            assertThat(narrow.lowerBound().orElse(Rational.ZERO))
                    .as("%s", known)
                    .isLessThanOrEqualTo(known.optimum());
            unproven += narrow.status() == Status.OPTIMAL ? 0 : 1;
        }
        assertThat(unproven).isPositive();
    }

    private static Solution pass(Known known, int width) {
        return Runs.solve(
                Probe.of((shop, run) -> {
                    BatchJobs jobs = new BatchJobs(shop);
                    new BeamPass(jobs, bounds(jobs, run, 3), run, width, Integer.MAX_VALUE).search();
                }),
                known.instance());
    }

    private static final class Tree {
        private final BatchJobs jobs;
        private final StateBound bound;
        private final JobPlacement placement;

        Tree(BatchJobs jobs, StateBound bound) {
            this.jobs = jobs;
            this.bound = bound;
            placement = new JobPlacement(jobs, bound);
        }

        long bestEnd(State state) {
            long best = state.open == 0 ? state.cost : NONE;
            for (int job = 0; job < jobs.count; job++) {
                if ((state.open >> job & 1) != 0 && jobs.hasItsTurn(job, state.open)) {
                    for (State child : children(state, job, 2 * bound.cells.ceiling())) {
                        long end = bestEnd(child);
                        assertThat(end == NONE || reaches(state, job, child, end))
                                .as("a step to an end at %d in %s", end, jobs.shop.instance())
                                .isTrue();
                        best = Math.min(best, end);
                    }
                }
            }
            return best;
        }

        /** Returns whether a step is still taken under a limit that its best end only just meets. */
        private boolean reaches(State state, int job, State child, long end) {
            return bound.of(state) <= end
                    && (placement.promising(state, end) >> job & 1) != 0
                    && children(state, job, end).stream()
                            .anyMatch(kept -> kept.cost == child.cost && Arrays.equals(kept.times, child.times));
        }

        private List<State> children(State state, int job, long limit) {
            List<State> children = new ArrayList<>();
            placement.expand(state, job, limit, children::add);
            return children;
        }
    }
}
