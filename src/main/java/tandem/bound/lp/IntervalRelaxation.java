package tandem.bound.lp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tandem.backend.LinearModel;
import tandem.backend.LinearPrograms;
import tandem.backend.ModelStatistics;
import tandem.model.ModelSize;
import tandem.problem.Rational;
import tandem.problem.Stage;
import tandem.shop.Feature;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.Support;

/**
 * The LP that shares each task out over machines and the intervals (2^(l − 1), 2^l] in which it may end. It bounds both
 * optima. Rows and job ends are scaled by powers of two, which keeps them exact. See models/interval-lp.md.
 */
public final class IntervalRelaxation {
    public static final Support SUPPORT =
            Support.SUMS.anyMachines().with(Feature.RELEASES, Feature.WEIGHTS, Feature.SHUFFLES, Feature.PREEMPTION);

    private static final long MOST_VARIABLES = 300_000;

    /** A double holds this many bits of a time or weight. */
    private static final int EXACT_BITS = 53;

    /** The share by which a row may be missed, and by which the bound may fall short of the point. */
    private static final double TOLERANCE = 1e-6;

    private final Shop shop;
    private final int lastInterval;
    private final LinearModel model = new LinearModel("interval_lp");
    private final List<List<ShareVariable>> columns = new ArrayList<>();

    private record ShareVariable(int variable, int machine, int interval) {}

    /** The part of a task that ends on a machine by 2^interval ticks, and after half of that. */
    public record TaskShare(int machine, int interval, double part) {}

    /**
     * An optimal point and a proven bound.
     *
     * @param shares each task's positive shares, which sum to 1 within a millionth
     * @param bound a lower bound on the LP's value, as a cost
     */
    public record Result(List<List<TaskShare>> shares, Rational bound) {}

    private IntervalRelaxation(Shop shop) {
        this.shop = shop;
        lastInterval = lastInterval(shop);
        LinearModel.Row[][] loads = new LinearModel.Row[shop.resources()][lastInterval + 1];
        for (int resource = 0; resource < loads.length; resource++) {
            openLoadRows(resource, loads[resource]);
        }
        for (int job = 0; job < shop.jobs(); job++) {
            addJob(job, loads);
        }
        for (LinearModel.Row[] rows : loads) {
            List.of(rows).forEach(row -> row.atMost(0));
        }
    }

    public static Optional<String> limit(Shop shop) {
        int intervals = lastInterval(shop) + 1;
        if (intervals > EXACT_BITS || shop.perJob(shop::weight).anyMatch(weight -> weight >= 1L << EXACT_BITS)) {
            return Optional.of("needs times and weights that a double holds exactly; round them to fewer digits");
        }
        double shares = IntStream.range(0, shop.tasks())
                .mapToDouble(task -> (double) shop.usefulMachines(shop.stage(task))
                        * (intervals - firstInterval(shop, task, shop.time(task))))
                .sum();
        return ModelSize.objection("interval-indexed", shares, MOST_VARIABLES);
    }

    /** Solves the LP, or returns nothing if the run stops first or the LP solver's point misses a row. */
    public static Optional<Result> solve(Shop shop, ShopRun run) {
        IntervalRelaxation lp = new IntervalRelaxation(shop);
        ModelStatistics.size(lp.model, run.run());
        return LinearPrograms.solveUnchecked(lp.model, run.run()).flatMap(solved -> lp.checked(solved, run));
    }

    private Optional<Result> checked(LinearPrograms.Solved solved, ShopRun run) {
        List<List<TaskShare>> shares = shares(solved.point());
        boolean feasible = feasible(shares);
        if (!feasible || solved.bound().doubleValue() < (1 - TOLERANCE) * model.cost(solved.point())) {
            run.run().cutShort("its numbers lie too far apart to solve its LP closely");
        }
        Rational bound =
                solved.bound().plus(emptyJobs()).minus(shop.costFunction().offset());
        return feasible ? Optional.of(new Result(shares, bound)) : Optional.empty();
    }

    private boolean feasible(List<List<TaskShare>> shares) {
        double[][] load = new double[shop.resources()][lastInterval + 1];
        for (int task = 0; task < shop.tasks(); task++) {
            if (Math.abs(shares.get(task).stream().mapToDouble(TaskShare::part).sum() - 1) > TOLERANCE) {
                return false;
            }
            for (TaskShare share : shares.get(task)) {
                double[] upTo = load[shop.resource(shop.stage(task), share.machine())];
                for (int interval = share.interval(); interval <= lastInterval; interval++) {
                    upTo[interval] += Math.scalb(share.part() * shop.time(task, share.machine()), -interval);
                }
            }
        }
        return Arrays.stream(load).flatMapToDouble(Arrays::stream).allMatch(used -> used <= 1 + TOLERANCE);
    }

    /** Returns an interval that has room for all tasks on their fastest machines, whatever the earlier ones hold. */
    private static int lastInterval(Shop shop) {
        long latest = shop.perJob(job -> head(shop, job, Stage.REDUCE)).max().orElse(0);
        return intervalOf(Math.max(latest, shop.perJob(shop::volume).sum())) + 1;
    }

    private static long head(Shop shop, int job, Stage stage) {
        return shop.ready(job, stage, shop.release(job));
    }

    private static int firstInterval(Shop shop, int task, long time) {
        return intervalOf(head(shop, shop.job(task), shop.stage(task)) + time);
    }

    private static int intervalOf(long end) {
        return Long.SIZE - Long.numberOfLeadingZeros(Math.max(0, end - 1));
    }

    /** A variable holds the share of the time up to 2^l that is used, so that each share of a task is in one such row. */
    private void openLoadRows(int resource, LinearModel.Row[] rows) {
        for (int interval = 0; interval < rows.length; interval++) {
            int used = model.continuous("used_" + resource + "_" + interval, 0, 1);
            rows[interval] = model.row("load_" + resource + "_" + interval).plus(used, -1);
            if (interval > 0) {
                rows[interval].plus(used - 1, 0.5);
            }
        }
    }

    private void addJob(int job, LinearModel.Row[][] loads) {
        int firstTask = shop.firstTask(job, Stage.MAP);
        int endTask = shop.endTask(job, Stage.REDUCE);
        // The job's end is counted in halves of 2^scale.
        int scale = IntStream.range(firstTask, endTask)
                .map(task -> firstInterval(shop, task, shop.time(task)))
                .max()
                .orElse(0);
        int end = model.continuous("end_" + job, 0, Math.scalb(1.0, lastInterval - scale));
        model.addCost(end, Math.scalb((double) shop.weight(job), scale - 1));
        for (int task = firstTask; task < endTask; task++) {
            LinearModel.Row whole = model.row("whole_" + task);
            LinearModel.Row ends = model.row("ends_" + task).plus(end, -1);
            columns.add(addShares(task, loads));
            for (ShareVariable column : columns.get(task)) {
                whole.plus(column.variable(), 1);
                ends.plus(column.variable(), Math.scalb(1.0, column.interval() - scale));
            }
            whole.equalTo(1);
            ends.atMost(0);
        }
    }

    private List<ShareVariable> addShares(int task, LinearModel.Row[][] loads) {
        Stage stage = shop.stage(task);
        List<ShareVariable> added = new ArrayList<>();
        for (int machine = 0; machine < shop.usefulMachines(stage); machine++) {
            long time = shop.time(task, machine);
            if (time == Shop.FORBIDDEN) {
                continue;
            }
            for (int interval = firstInterval(shop, task, time); interval <= lastInterval; interval++) {
                int share = model.continuous("y_" + task + "_" + machine + "_" + interval, 0, 1);
                loads[shop.resource(stage, machine)][interval].plus(share, Math.scalb((double) time, -interval));
                added.add(new ShareVariable(share, machine, interval));
            }
        }
        return added;
    }

    private Rational emptyJobs() {
        return IntStream.range(0, shop.jobs())
                .filter(job -> shop.volume(job) == 0)
                .mapToObj(job -> Rational.of(shop.release(job)).times(shop.weight(job)))
                .reduce(Rational.ZERO, Rational::plus);
    }

    private List<List<TaskShare>> shares(double[] point) {
        return columns.stream()
                .map(ofTask -> ofTask.stream()
                        .map(column -> new TaskShare(column.machine(), column.interval(), point[column.variable()]))
                        .filter(share -> share.part() > 0)
                        .toList())
                .toList();
    }
}
