package tandem.flowshop.lagnetwork;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tandem.api.Tandem;
import tandem.flowshop.Probe;
import tandem.flowshop.diagram.Diagram;
import tandem.flowshop.diagram.DiagramRelaxation;
import tandem.flowshop.diagram.MultiplierPool;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.shop.ShopRun;
import tandem.solver.Solution;
import tandem.solver.Status;
import tandem.testing.ForwardingRun;
import tandem.testing.Runs;

/** The splitting of nodes, and the fitting of prices in a window. */
class DiagramTest {
    private static final long BYTES = 200L << 20;
    private static final int ARCS = 1_000_000;

    private static SchedulingInstance generated(int seed, int jobs, String times, String weights) {
        return (SchedulingInstance) Tandem.generate(
                "flowshop", Map.of("seed", "" + seed, "jobs", "" + jobs, "times", times, "weights", weights));
    }

    private static Solution annealed(SchedulingInstance instance, BiConsumer<SequencingProblem, BestOrder> part) {
        return Runs.solve(
                Probe.of((shop, run) -> {
                    SequencingProblem jobs = new SequencingProblem(shop);
                    part.accept(jobs, LagNetwork.firstIncumbent(jobs, run));
                }),
                instance);
    }

    @Test
    void everyBetterOrderKeepsAPathThatIsNoLongerThanItsCost() {
        List<Integer> copies = new ArrayList<>();
        for (int seed = 0; seed < 60 * Runs.SCALE; seed++) {
            // Every third diagram runs out of room for its copies.
            int room = seed % 3 == 0 ? 20 : ARCS;
            Runs.solve(
                    Probe.of((shop, run) -> {
                        SequencingProblem jobs = new SequencingProblem(shop);
                        BestOrder incumbent = new BestOrder(jobs, run, jobs.sortedBy(jobs::reduce));
                        JobMultipliers.fitted(jobs, incumbent, BYTES).part(ARCS).ifPresent(part -> {
                            int most = part.diagram().arcs() + room;
                            for (int split = 0; split < 4; split++) {
                                int before = part.diagram().nodes();
                                part.split(most);
                                copies.add(part.diagram().nodes() - before);
                                assertThat(part.diagram().arcs()).isLessThanOrEqualTo(most);
                            }
                            assertHoldsTheBetterOrders(part, jobs, incumbent.order(), 0);
                        });
                    }),
                    FlowShops.of(500 + seed, 7));
        }
        assertThat(copies).filteredOn(added -> added > 0).hasSizeGreaterThan(20);
    }

    /** Goes through the orders that agree with one before a position. */
    private static void assertHoldsTheBetterOrders(
            DiagramRelaxation part, SequencingProblem jobs, int[] order, int fixed) {
        for (int position = fixed; position < order.length; position++) {
            int[] other = order.clone();
            other[fixed] = order[position];
            other[position] = order[fixed];
            assertHoldsTheBetterOrders(part, jobs, other, fixed + 1);
        }
        long cost = jobs.scale().length(jobs.cost(order));
        if (fixed == order.length && cost <= part.complete()) {
            assertThat(lengthOf(order, part.diagram())).isBetween(part.value(), cost);
        }
    }

    private static long lengthOf(int[] order, Diagram diagram) {
        int node = 0;
        long length = 0;
        for (int type : order) {
            int arc = IntStream.range(diagram.firstArc()[node], diagram.firstArc()[node + 1])
                    .filter(each -> diagram.type()[each] == type)
                    .findFirst()
                    .orElseThrow();
            length += diagram.length()[arc];
            node = diagram.head()[arc];
        }
        return length;
    }

    @Test
    void splittingClosesMostOfTheGap() {
        annealed(generated(1, 40, "1..30", "1..1"), (jobs, incumbent) -> {
            DiagramRelaxation part =
                    JobMultipliers.fitted(jobs, incumbent, BYTES).part(ARCS).orElseThrow();
            long gap = part.gap();
            for (int split = 0; split < 15; split++) {
                part.split(ARCS);
            }
            assertThat(gap).isPositive();
            assertThat(part.gap()).isLessThan(gap / 2);
        });
    }

    /** The jobs outnumber a window's, and weights put the prefixes of one length into different layers. */
    @Test
    void pricesFittedInWindowsFindWhatThoseOfTheRootDo() {
        for (int seed = 0; seed < 4 * Runs.SCALE; seed++) {
            SchedulingInstance instance = generated(seed, 32, "1..12", "1..3");
            Solution plain = annealed(instance, (jobs, incumbent) -> search(jobs, incumbent, 0));
            Rational optimum = plain.objective().orElseThrow();
            Solution fitted = Runs.solve(
                    Probe.of((shop, run) -> {
                        SequencingProblem jobs = new SequencingProblem(shop);
                        ShopRun tight = new ShopRun(
                                shop, ForwardingRun.withFalseIncumbent(run.run(), optimum.plus(shop.costUnit())));
                        search(jobs, new BestOrder(jobs, tight, jobs.sortedBy(jobs::reduce)), 100_000);
                    }),
                    instance);
            assertThat(List.of(plain.status(), fitted.status())).containsOnly(Status.OPTIMAL);
            assertThat(fitted.objective()).as("%s", instance).contains(optimum);
        }
    }

    private static void search(SequencingProblem jobs, BestOrder incumbent, int arcsPerPrefix) {
        MultiplierPool.Effort effort = new MultiplierPool.Effort(6, arcsPerPrefix);
        JobMultipliers.fitted(jobs, incumbent, BYTES)
                .part(ARCS)
                .ifPresent(part ->
                        new NetworkDp(jobs, part, incumbent, effort, (prices, depth) -> {}).run(100_000, BYTES));
    }
}
