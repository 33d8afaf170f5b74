package tandem.approx.online;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tandem.approx.Form;
import tandem.approx.JobWidth;
import tandem.approx.LeastLoaded;
import tandem.approx.WidthGuarantee;
import tandem.online.PerPool;
import tandem.online.Simulator;
import tandem.problem.Job;
import tandem.problem.Limits;
import tandem.problem.Machines;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.problem.Stage;
import tandem.shop.Feature;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.ShopSolver;
import tandem.shop.Support;
import tandem.shop.Volumes;
import tandem.solver.Guarantee;
import tandem.solver.InternalErrorException;
import tandem.solver.LiveTask;

/**
 * The online algorithm for map-reduce jobs on identical, preemptive machines.
 *
 * <p>Each job's flowtime is at most 128/ε² times its width. With equal weights the widths sum to at most three times the
 * preemptive optimum of the unaugmented machines, so the ratio is 384/ε² for flowtime. Adding the releases to both sides
 * carries it to the sum of completion times. It takes O(n log n) time for n tasks.
 *
 * <ol>
 *   <li>Simulate SRPT for each pool on one machine as fast as the whole pool, without augmentation.
 *   <li>A job's width is its longest simulated flowtime or its longest task. Its class is ⌊log₂ width⌋.
 *   <li>Assign each task to the machine that has ever been given the least volume of that class.
 *   <li>Each machine runs the task of its narrowest job; see {@link WidthPolicy}.
 * </ol>
 *
 * <p>Moseley, Dasgupta, Kumar and Sarlós, "On scheduling in map-reduce and flow-shops" (SPAA 2011), Theorem 5 and
 * Corollary 8; on shared machines Remark 1.
 *
 * @param epsilon in (0, 1]; separate pools are augmented by the factor 1 + ε, and a shared one by 2 + ε
 * @param augmentation what that factor multiplies
 */
public record OnlineWidth(Rational epsilon, Augmentation augmentation) implements ShopSolver {
    /** The algorithm's advantage over the optimum. */
    public enum Augmentation {
        /** Faster machines. */
        SPEED,
        /** More machines, rounded up in each pool. */
        MACHINES
    }

    @Override
    public Support support() {
        return Support.CLASSICAL.without(Feature.UNRELATED_MACHINES);
    }

    @Override
    public Optional<String> limit(Shop shop) {

        return Form.PREEMPTIVE
                .objection(shop)
                .or(() -> augmentation == Augmentation.MACHINES ? objectionToMoreMachines(shop) : Optional.empty());
    }

    private Optional<String> objectionToMoreMachines(Shop shop) {
        if (Stream.of(Stage.values()).anyMatch(stage -> enlarged(shop, stage) > Limits.MACHINES)) {
            return Optional.of(
                    "would need more than " + Limits.MACHINES + " machines in a pool (augment=speed does not)");
        }
        boolean listed = shop.instance().jobs().stream()
                .flatMap(job -> Stream.concat(job.maps().stream(), job.reduces().stream()))
                .anyMatch(task -> !task.isEmpty() && task.machinesListed().isPresent());
        return listed
                ? Optional.of("needs one time per task, since a list has none for the extra machines")
                : Optional.empty();
    }

    @Override
    public Optional<Guarantee> guarantee(Shop shop) {
        return Support.SUMS
                .with(
                        Feature.PARALLEL_MACHINES,
                        Feature.SEVERAL_TASKS,
                        Feature.SHARED_MACHINES,
                        Feature.RELEASES,
                        Feature.PREEMPTION)
                .guarantee(shop, flowPerWidth().times(3));
    }

    @Override
    public void solve(Shop shop, ShopRun run) {
        SchedulingInstance instance = shop.instance();
        boolean faster = augmentation == Augmentation.SPEED;
        Machines real = faster
                ? instance.machines()
                : new Machines(enlarged(shop, Stage.MAP), enlarged(shop, Stage.REDUCE), shop.shared());
        ClassBalancing policy = new ClassBalancing(instance.machines(), real);
        new Simulator(instance, real, faster ? factor(shop) : Rational.ONE, policy)
                .run(run.run())
                .ifPresent(schedule -> {
                    new WidthGuarantee(flowPerWidth(), policy.widths(instance.jobs())).offer(schedule, run.run());
                    run.run().detail("loadSpread", policy.widestSpread);
                });
    }

    private Rational flowPerWidth() {
        return Rational.of(128).dividedBy(epsilon.times(epsilon));
    }

    private Rational factor(Shop shop) {
        return epsilon.plus(Rational.of(shop.shared() ? 2 : 1));
    }

    private int enlarged(Shop shop, Stage stage) {
        return Math.toIntExact(factor(shop).times(shop.machines(stage)).ceil().longValueExact());
    }

    /** Steps 1 to 3. It holds the loads to Lemma 6: within class k they differ by less than 2^(k+1). */
    static final class ClassBalancing extends WidthPolicy {
        private final Machines real;
        private final PerPool<ShadowMachine> shadows;
        private final PerPool<Map<Integer, LeastLoaded>> loadsByClass;
        /** The largest spread so far, as a share of its limit. */
        private Rational widestSpread = Rational.ZERO;

        ClassBalancing(Machines given, Machines real) {
            super(real);
            this.real = real;
            shadows = PerPool.of(given, size -> new ShadowMachine(Rational.of(size), DispatchRule.INTEGRAL));
            loadsByClass = PerPool.of(real, size -> new HashMap<>());
        }

        @Override
        Optional<ShadowLoad> place(Job job, List<Stage> stages) {
            return Optional.of(Volumes.of(job, stages))
                    .filter(volume -> volume.signum() > 0)
                    .map(volume -> new ShadowLoad(shadows.get(stages.get(0)), volume, Rational.ONE));
        }

        @Override
        JobWidth widthOf(Job job, List<Rational> simulated) {
            return JobWidth.onFastMachines(job, simulated);
        }

        @Override
        int[] machinesFor(List<LiveTask> tasks, JobWidth width) {
            Stage stage = tasks.get(0).stage();
            int widthClass = width.widthClass();
            LeastLoaded loads =
                    loadsByClass.get(stage).computeIfAbsent(widthClass, unused -> new LeastLoaded(real.count(stage)));
            int[] chosen = new int[tasks.size()];
            Arrays.setAll(
                    chosen, index -> loads.add(tasks.get(index).remaining()).machine());
            Rational share = loads.spread().dividedBy(JobWidth.powerOfTwo(widthClass + 1));
            if (!share.isBelow(Rational.ONE)) {
                throw new InternalErrorException("the " + stage.key() + " loads of class " + widthClass + " differ by "
                        + loads.spread() + ", which breaches Lemma 6");
            }
            widestSpread = widestSpread.max(share);
            return chosen;
        }
    }
}
