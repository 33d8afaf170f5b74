package tandem.bound.lagrangian;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tandem.problem.Stage;
import tandem.shop.Shop;
import tandem.testing.Runs;
import tandem.testing.Shops;

/**
 * Tries every way to run one job at random prices, and judges its value, windows and tables by what those ways pay. In a
 * whole bound, what the other jobs overpay would hide a term that is too high.
 */
class JobSubproblemTest {
    /** The jobs before it only move the origin of the grid, and make its indices differ from each other. */
    private static final int JOB = 2;

    private static final int LAST_START = 11;
    private static final double ROUNDING = 1e-6;
    private static final double NO_WAY = Double.POSITIVE_INFINITY;

    @Test
    void noWayToRunAJobPaysLessThanIsClaimed() {
        int cases = 250 * Runs.SCALE;
        int tight = 0;
        for (int seed = 0; seed < cases; seed++) {
            tight += new PricedJob(new SplittableRandom(seed)).judge() ? 1 : 0;
        }
        assertThat(tight).as("jobs whose value some way pays").isGreaterThan(cases / 4);
    }

    private static Shop shop(SplittableRandom random) {
        boolean unrelated = random.nextInt(3) == 0;
        Supplier<String> time = () -> "" + (1 + random.nextInt(4));
        Supplier<String> task =
                () -> unrelated ? time.get() + "," + (random.nextInt(4) == 0 ? "-" : time.get()) : time.get();
        int maps = random.nextInt(4);
        int reduces = maps == 0 ? 1 + random.nextInt(3) : random.nextInt(maps == 3 ? 2 : 3);
        String job = Stream.generate(task).limit(maps).collect(Collectors.joining(" ")) + " | "
                + Stream.generate(task).limit(reduces).collect(Collectors.joining(" "))
                + " @" + random.nextInt(4) + " *" + (1 + random.nextInt(2)) + " ~"
                + random.nextInt(2) * random.nextInt(4)
                + " <" + (3 + random.nextInt(9)) + (random.nextInt(4) == 0 ? " !" + (8 + random.nextInt(6)) : "");
        return Shop.of(Shops.of(random.nextInt(4) == 0 ? "2" : "2+2", "1 |", "|", job)
                .withObjective(JobCosts.SUPPORT.objectives().get(random.nextInt(4))));
    }

    private static final class PricedJob {
        private final SplittableRandom random;
        private final Shop shop;
        private final TimeGrid grid;
        private final ResourceDemand demand;
        private final float[][] prices;
        private final IntegerMultipliers multipliers;
        private final StartWindows windows;
        private final int[] order;
        private final ResidualProblem[] levels;
        private final BoundTerms terms = new BoundTerms(JOB + 1);
        /** By end, the least that a way pays. */
        private final double[] byEnd = new double[2 * LAST_START];

        private NodeBounds bounds;
        /** The ways that pay at most this must stay within the windows. */
        private double limit;

        PricedJob(SplittableRandom random) {
            this.random = random;
            shop = shop(random);
            int step = List.of(1, 1, 2, 3).get(random.nextInt(4));
            grid = new TimeGrid(0, step, (4 + random.nextInt(8)) / step);
            demand = ResourceDemand.rigid(shop, grid);
            prices = new float[demand.pools.count()][grid.cells()];
            multipliers = new IntegerMultipliers(demand);
            for (int pool = 0; pool < prices.length; pool++) {
                for (int cell = 0; cell < grid.cells(); cell++) {
                    prices[pool][cell] = (float) (step * List.of(0, 0, 1, 3, 7).get(random.nextInt(5)));
                }
                multipliers.set(pool, prices[pool]);
            }
            windows = new StartWindows(demand);
            order = Stream.of(Stage.values())
                    .flatMapToInt(stage -> IntStream.range(shop.firstTask(JOB, stage), shop.endTask(JOB, stage)))
                    .toArray();
            levels = Stream.generate(() -> new ResidualProblem(demand))
                    .limit(order.length + 1L)
                    .toArray(ResidualProblem[]::new);
            Arrays.fill(byEnd, NO_WAY);
        }

        /** Returns whether some way pays just the job's value. */
        boolean judge() {
            ResidualProblem whole = levels[0];
            JobSubproblem subproblem = new JobSubproblem(demand, multipliers, new RigidPricing(demand, multipliers));
            long value = subproblem.solve(JOB, whole, windows);
            double claimed = inCost(demand.costs.at(JOB, whole.end(JOB)), value);
            limit = -1;
            if (value < IntegerMultipliers.INFINITE) {
                int slack = random.nextInt(6);
                limit = claimed + slack + ROUNDING;
                subproblem.narrow(multipliers.allowance(slack), whole, windows);
                CostToGo[] tables = {null, null, subproblem.costToGo(whole, windows)};
                bounds = new NodeBounds(new DualSolution(demand, multipliers, windows, tables));
            }
            double least = leastRest(0, 0);
            require(claimed <= least + ROUNDING, "its value");
            judgeConfinedEnds();
            return least <= claimed + ROUNDING;
        }

        /** Returns the least that the job pays for its end and for the tasks from a level on. */
        private double leastRest(int level, double paid) {
            ResidualProblem residual = levels[level];
            if (level == order.length) {
                int end = (int) residual.end(JOB);
                double rest = end > shop.deadline(JOB) ? NO_WAY : (double) demand.costs.at(JOB, end);
                byEnd[end] = Math.min(byEnd[end], paid + rest);
                return rest;
            }
            int task = order[level];
            long ready = shop.stage(task) == Stage.MAP ? shop.release(JOB) : residual.reducesReady(JOB);
            double least = NO_WAY;
            for (int option = demand.firstOption(task); option < demand.firstOption(task + 1); option++) {
                int pool = demand.pool(option);
                int resource = IntStream.range(demand.pools.firstResource(pool), demand.pools.endResource(pool))
                        .reduce((one, other) -> residual.free(other) < residual.free(one) ? other : one)
                        .orElseThrow();
                for (long start = Math.max(ready, residual.free(resource)); start <= LAST_START; start++) {
                    long end = start + demand.ticks(option);
                    levels[level + 1].copy(residual);
                    levels[level + 1].start(task, end);
                    levels[level + 1].setFree(resource, end);
                    levels[level + 1].update();
                    double charge = price(pool, start, end);
                    double rest = charge + leastRest(level + 1, paid + charge);
                    require(paid + rest > limit || windows.nextStart(task, option, start) == start, "a window");
                    least = Math.min(least, rest);
                }
            }
            if (paid + least <= limit) {
                require(bounds.of(residual, terms) < LagrangianRelaxation.IMPOSSIBLE, "a node");
                require(inCost(terms.base[JOB], terms.value[JOB]) <= least + ROUNDING, "a table");
            }
            return least;
        }

        /** Judges the job as branching on ends sees it: fluid where its tasks queue, and with a range of ends. */
        private void judgeConfinedEnds() {
            int earliest = random.nextInt(LAST_START);
            int latest = earliest + random.nextInt(LAST_START);
            ResourceDemand mixed = ResourceDemand.mixed(shop, grid);
            ResidualProblem confined = new ResidualProblem(mixed);
            confined.start(0, 1);
            confined.update();
            confined.confine(new long[] {0, 0, earliest}, new long[] {Shop.NEVER, Shop.NEVER, latest});
            LagrangianRelaxation relaxation = new LagrangianRelaxation(mixed);
            relaxation.price(prices);
            boolean possible =
                    relaxation.solve(confined, relaxation.sufficient(confined)) < LagrangianRelaxation.IMPOSSIBLE;
            double claimed = possible
                    ? inCost(demand.costs.at(JOB, confined.end(JOB)), relaxation.money() + multipliers.worth(confined))
                    : NO_WAY;
            require(
                    Arrays.stream(byEnd, earliest, latest + 1).allMatch(paid -> claimed <= paid + ROUNDING),
                    "its ends");
        }

        private double price(int pool, long start, long end) {
            double sum = 0;
            for (long tick = start; tick < Math.min(end, grid.cells() * grid.step()); tick++) {
                sum += prices[pool][(int) (tick / grid.step())] / (double) grid.step();
            }
            return sum;
        }

        private double inCost(long base, long money) {
            return money >= IntegerMultipliers.INFINITE ? NO_WAY : base + multipliers.approximateCost(money);
        }

        private void require(boolean holds, String what) {
            if (!holds) {
                throw new AssertionError("The job overpays in %s: %s on %s at %s"
                        .formatted(what, shop.instance(), grid, Arrays.deepToString(prices)));
            }
        }
    }
}
