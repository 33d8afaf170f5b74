package tandem.exact.preemptive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tandem.exact.PoorStart;
import tandem.flowshop.Probe;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.shop.ShopRun;
import tandem.solver.Solution;
import tandem.solver.Solver;
import tandem.solver.Status;
import tandem.testing.BatchShops;
import tandem.testing.ForwardingRun;
import tandem.testing.PruningContract.Known;
import tandem.testing.Runs;
import tandem.testing.Shops;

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

    /** Each of these loses its optimum if one condition of a rule is left out, which few random instances do. */
    @Tag("sweep")
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            equal pieces do not outrank each other; 1+1; 1 | 5, 2 | 3, 2 | 9 *2; 51
            nor does a longer piece; 1+1; 1 | 5, 2 | 1, 1 | 3; 19
            nor a lighter one; 2+1; 1 1 2 | 14 *2, 2 2 | 9 *2, 5 4 3 | 3 *4, 3 | 4; 158
            a job with two pieces outranks none; 1+3; 1 | 19 3 18, 2 | 14 15, 3 | 5, 1 | 16; 86
            nor does it raise a floor; 2+3; 1 2 2 | 1 20 6, 5 | 7 8, 1 | 13, 1 | 6; 66
            a floor rises by its own machine; 1+2; 2 | 20 6, 5 | 2 6, 7 | 7 3, 4 | 4; 78
            a piece may start at a freed floor; 1+2; 2 | 6, 3 | 5 1 *2, 2 | 9, 6 | 6 5; 64
            a piece that has ended is no rival; 1+3; 1 | 11 11 4 *2, 4 | 2, 2 | 1 11, 3 | 3 *3; 76
            idle machines differ by their floors; 1+3; 2 | 13, 2 | 4, 2 | 13 20 10; 49
            a pending job pays from its end on; 1+2; 2 | 17 10, 3 | 2 4, 2 | 1, 1 | 4 3; 44
            any pending piece needs a match; 1+2; 1 | 12 7, 2 | 12, 7 | 3 7; 55
            a match pays for its greater slack; 2+2; 2 | 11 6, 1 | 6, 4 1 2 | 2 1, 1 3 2 | 5; 45
            """)
    void keepsTheOptimumThatNeeds(String condition, String machines, String list, long value) {
        SchedulingInstance instance = Shops.of(machines, list.split(", ")).withPreemptive(true);
        Rational optimum = Rational.of(value);
        Solver pass = Probe.of((shop, given) -> {
            ShopRun run =
                    new ShopRun(shop, ForwardingRun.withFalseIncumbent(given.run(), optimum.plus(shop.costUnit())));
            BatchJobs jobs = new BatchJobs(shop);
            PriceAscent ascent = new PriceAscent(jobs, PreemptiveDp.cells(jobs));
            ascent.ascend(8, run);
            new BeamPass(jobs, ascent.bounds(), run, Integer.MAX_VALUE, Integer.MAX_VALUE).search();
        });
        Runs.assertProves(Runs.solve(pass, instance), Optional.of(optimum), condition);
        if (Runs.WHOLE_SWEEPS) {
            Runs.assertProves(Runs.solve("cpsat", instance), Optional.of(optimum), condition);
        }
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
