package tandem.approx.online;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import tandem.approx.Form;
import tandem.approx.JobWidth;
import tandem.approx.WidthGuarantee;
import tandem.online.PerPool;
import tandem.online.Simulator;
import tandem.problem.Job;
import tandem.problem.Machines;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.problem.Stage;
import tandem.problem.Task;
import tandem.shop.Feature;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.ShopSolver;
import tandem.shop.Support;
import tandem.solver.LiveTask;

/**
 * The online algorithm for jobs with one task per stage on unrelated, preemptive machines in two pools.
 *
 * <p>Each job's flowtime is at most 4/ε² times its width. The ratio to the optimum is O(1/ε⁴), but no constant is known
 * to us, so none is claimed. The real machines must be 1 + ε times as fast as the simulated ones, which are themselves
 * augmented: the total speed is (1 + ε)². An arrival takes time linear in the machines and the unfinished jobs.
 *
 * <ol>
 *   <li>Simulate each stage alone at speed 1 + ε, under a {@link DispatchRule} rule.
 *   <li>A job's width is its longer simulated flowtime.
 *   <li>Each task goes to the machine that it had in the simulation.
 *   <li>Each machine runs the task of its narrowest job; see {@link WidthPolicy}.
 * </ol>
 *
 * <p>Moseley, Dasgupta, Kumar and Sarlós, "On scheduling in map-reduce and flow-shops" (SPAA 2011), Theorem 16 and
 * Corollary 20.
 *
 * @param epsilon in (0, 1]
 * @param dispatch the rule of the simulations
 */
public record OnlineUnrelated(Rational epsilon, DispatchRule dispatch) implements ShopSolver {
    @Override
    public Support support() {
        return Support.CLASSICAL.without(Feature.SEVERAL_TASKS, Feature.SHARED_MACHINES);
    }

    @Override
    public Optional<String> limit(Shop shop) {
        return Form.PREEMPTIVE.objection(shop);
    }

    @Override
    public void solve(Shop shop, ShopRun run) {
        SchedulingInstance instance = shop.instance();
        Rational layer = Rational.ONE.plus(epsilon);
        WidthPolicy policy = new LeastIncrease(
                instance.machines(), shop.costFunction().isWeightedSum(), () -> new ShadowMachine(layer, dispatch));
        new Simulator(instance, instance.machines(), layer.times(layer), policy)
                .run(run.run())
                .ifPresent(schedule -> {
                    Rational flowPerWidth = Rational.of(4).dividedBy(epsilon.times(epsilon));
                    new WidthGuarantee(flowPerWidth, policy.widths(instance.jobs())).offer(schedule, run.run());
                    run.run().detail("simulatedSpeed", layer);
                });
    }

    /** Steps 1 to 3. */
    static final class LeastIncrease extends WidthPolicy {
        private final Machines machines;
        private final boolean weighted;
        private final Supplier<ShadowMachine> newShadow;
        private final PerPool<List<ShadowMachine>> shadows;
        private final PerPool<Map<String, Integer>> machineOfJob;

        LeastIncrease(Machines machines, boolean weighted, Supplier<ShadowMachine> newShadow) {
            super(machines);
            this.machines = machines;
            this.weighted = weighted;
            this.newShadow = newShadow;
            shadows = PerPool.of(machines, size -> new ArrayList<>());
            machineOfJob = PerPool.of(machines, size -> new HashMap<>());
        }

        @Override
        Optional<ShadowLoad> place(Job job, List<Stage> stages) {
            Stage stage = stages.get(0);
            return job.tasks(stage).stream()
                    .filter(task -> !task.isEmpty())
                    .findFirst()
                    .map(task -> {
                        Rational weight = weighted ? job.weight() : Rational.ONE;
                        int machine = cheapestMachine(stage, task, weight, job.release());
                        machineOfJob.get(stage).put(job.id(), machine);
                        return new ShadowLoad(
                                shadow(stage, machine), task.timeOn(machine).orElseThrow(), weight);
                    });
        }

        private int cheapestMachine(Stage stage, Task task, Rational weight, Rational now) {
            int cheapest = 0;
            Rational least = null;
            for (int machine = 0; machine < machines.count(stage); machine++) {
                Optional<Rational> time = task.timeOn(machine);
                if (time.isEmpty()) {
                    continue;
                }
                ShadowMachine shadow = shadow(stage, machine);
                if (shadow.idle() && time.get().equals(task.shortestTime())) {
                    // No machine is cheaper, so a huge pool of identical ones is never gone through.
                    return machine;
                }
                Rational increase = shadow.increase(time.get(), weight, now);
                if (least == null || increase.isBelow(least)) {
                    least = increase;
                    cheapest = machine;
                }
            }
            return cheapest;
        }

        private ShadowMachine shadow(Stage stage, int machine) {
            List<ShadowMachine> pool = shadows.get(stage);
            while (pool.size() <= machine) {
                pool.add(newShadow.get());
            }
            return pool.get(machine);
        }

        @Override
        JobWidth widthOf(Job job, List<Rational> simulated) {
            return JobWidth.onRealMachines(job, simulated);
        }

        @Override
        int[] machinesFor(List<LiveTask> tasks, JobWidth width) {
            Map<String, Integer> chosen = machineOfJob.get(tasks.get(0).stage());
            return new int[] {Objects.requireNonNull(chosen.remove(width.job().id()))};
        }
    }
}
