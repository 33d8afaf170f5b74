package tandem.approx.lp;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tandem.bound.lp.IntervalRelaxation;
import tandem.bound.lp.IntervalRelaxation.TaskShare;
import tandem.heuristic.list.QuickStart;
import tandem.problem.Rational;
import tandem.problem.Stage;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.ShopSolver;
import tandem.shop.Sorting;
import tandem.shop.Support;
import tandem.shop.Timetable;
import tandem.solver.Guarantee;

/**
 * Rounds the {@link IntervalRelaxation}, for jobs of several tasks on unrelated machines, a class that Moseley et al.
 * leave open. Every job ends by 36 times its end C in the LP; on one pool by 48 times, or 56 with shuffles.
 *
 * <ol>
 *   <li>A job's class is the largest k with 2^k ≤ 4C. At least half of each of its tasks ends by 2^k in the LP.
 *   <li>Scale those halves to 1, and give each class's tasks their machines by {@link ShmoysTardos}.
 *   <li>Run the classes in order, maps before reduces, and within a class by Smith's rule.
 * </ol>
 *
 * <p>The proof is in models/interval-lp.md. The first constant ratio for this class is due to Fotakis et al. (arXiv
 * 1312.4203), and this algorithm is in their style.
 */
public final class IntervalLp implements ShopSolver {
    /** The LP's share of the time. The rest is for rounding, or for a list schedule. */
    private static final double LP_SHARE = 0.9;

    @Override
    public Support support() {
        return IntervalRelaxation.SUPPORT;
    }

    @Override
    public Optional<String> limit(Shop shop) {
        return IntervalRelaxation.limit(shop);
    }

    @Override
    public Optional<Guarantee> guarantee(Shop shop) {
        return LpGuarantee.carriesOver(shop) ? support().guarantee(shop, Rational.of(factor(shop))) : Optional.empty();
    }

    private static int factor(Shop shop) {
        if (!shop.shared()) {
            return 36;
        }
        return shop.hasShuffles() ? 56 : 48;
    }

    @Override
    public void solve(Shop shop, ShopRun run) {
        Optional<IntervalRelaxation.Result> lp =
                IntervalRelaxation.solve(shop, run.part(LP_SHARE * run.run().secondsLeft(), 1));
        if (lp.isEmpty()) {
            run.run()
                    .fallback("the LP was not solved, so this is a list schedule; raise --time-limit, or round"
                            + " times and weights that lie many powers of ten apart");
            run.offer(QuickStart.best(shop));
            return;
        }
        List<List<TaskShare>> shares = lp.get().shares();
        double[] lpEnd = lpEnds(shop, shares);
        int[] jobClass =
                Arrays.stream(lpEnd).mapToInt(end -> Math.getExponent(4 * end)).toArray();
        int[] machine = machines(shop, shares, jobClass);
        double[] classTime = Arrays.stream(jobClass)
                .mapToDouble(each -> Math.scalb(1.0, each))
                .toArray();
        new LpGuarantee(factor(shop), lpEnd, lp.get().bound())
                .offer(Timetable.earliest(shop, machine, order(shop, jobClass, machine)), "class time", classTime, run);
    }

    /** Recomputes the ends from the shares, so that Markov's inequality holds whatever the LP solver's tolerance. */
    private static double[] lpEnds(Shop shop, List<List<TaskShare>> shares) {
        double[] end = shop.perJob(job -> shop.volume(job) == 0 ? shop.release(job) : 0)
                .asDoubleStream()
                .toArray();
        for (int task = 0; task < shop.tasks(); task++) {
            double whole = 0;
            double moment = 0;
            for (TaskShare share : shares.get(task)) {
                whole += share.part();
                moment += Math.scalb(share.part(), share.interval() - 1);
            }
            end[shop.job(task)] = Math.max(end[shop.job(task)], moment / whole);
        }
        return end;
    }

    /** Rounds each stage of each class apart. */
    private static int[] machines(Shop shop, List<List<TaskShare>> shares, int[] jobClass) {
        int[] machine = new int[shop.tasks()];
        IntStream.range(0, shop.tasks())
                .boxed()
                .collect(Collectors.groupingBy(task -> Map.entry(jobClass[shop.job(task)], shop.stage(task))))
                .forEach((group, tasks) -> ShmoysTardos.assign(
                        shop,
                        tasks.stream().mapToInt(Integer::intValue).toArray(),
                        task -> byMachine(shop, task, shares.get(task), group.getKey()),
                        machine));
        return machine;
    }

    /** Returns a task's shares of the machines in the intervals up to its class, scaled to sum to 1. */
    private static double[] byMachine(Shop shop, int task, List<TaskShare> shares, int jobClass) {
        double[] part = new double[shop.usefulMachines(shop.stage(task))];
        shares.stream()
                .filter(share -> share.interval() <= jobClass)
                .forEach(share -> part[share.machine()] += share.part());
        double kept = Arrays.stream(part).sum();
        return Arrays.stream(part).map(each -> each / kept).toArray();
    }

    private static int[] order(Shop shop, int[] jobClass, int[] machine) {
        double[] workPerWeight = new double[shop.jobs()];
        for (int task = 0; task < shop.tasks(); task++) {
            int job = shop.job(task);
            workPerWeight[job] += (double) shop.time(task, machine[task]) / shop.weight(job);
        }
        return Sorting.by(
                shop.tasks(),
                Comparator.<Integer>comparingInt(task -> jobClass[shop.job(task)])
                        .thenComparing(task -> shop.stage(task) == Stage.REDUCE)
                        .thenComparingDouble(task -> workPerWeight[shop.job(task)]));
    }
}
