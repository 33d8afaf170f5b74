package tandem.approx.online;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import tandem.approx.JobWidth;
import tandem.problem.Job;
import tandem.problem.Machines;
import tandem.problem.Rational;
import tandem.problem.Stage;
import tandem.shop.Volumes;
import tandem.solver.Cluster;
import tandem.solver.LiveTask;
import tandem.solver.Policy;

/**
 * What the online algorithms of Moseley et al. have in common.
 *
 * <ol>
 *   <li>An arriving job is put on imagined machines, one for each pool, with both stages released at once.
 *   <li>When it has ended on all of them its width is known, and its maps are assigned to real machines.
 *   <li>Its reduces are assigned when its last real map ends.
 *   <li>Each real machine runs the task of its narrowest job, the earlier arrival on ties.
 * </ol>
 *
 * At one moment, tasks end first and are then assigned in order of width.
 */
abstract class WidthPolicy implements Policy {
    /** The work of a job in one pool, and the imagined machine that does it. */
    record ShadowLoad(ShadowMachine machine, Rational time, Rational weight) {}

    /** A job on its way through the simulations and then the real machines. */
    private static final class Tracked {
        private final Job job;
        private final int arrival;
        private final List<Rational> simulated = new ArrayList<>(2);
        private int simulating;
        private @Nullable JobWidth width;
        private List<LiveTask> unassigned = List.of();

        Tracked(Job job, int arrival) {
            this.job = job;
            this.arrival = arrival;
        }

        JobWidth width() {
            return Objects.requireNonNull(width);
        }
    }

    /** A finish that an imagined machine had in view. It is void if a later arrival has changed that. */
    private record Forecast(Rational time, ShadowMachine machine) {
        boolean isVoid() {
            return machine.idle() || !machine.nextFinish().equals(time);
        }
    }

    private final List<List<Stage>> pools;
    private final PriorityMachines machines;
    private final Map<String, Tracked> jobs = new HashMap<>();
    private final PriorityQueue<Forecast> forecasts = new PriorityQueue<>(Comparator.comparing(Forecast::time));
    private final List<Tracked> due = new ArrayList<>();

    WidthPolicy(Machines pools) {
        this.pools = Volumes.stagesByPool(pools);
        this.machines = new PriorityMachines(pools);
    }

    /** Chooses an imagined machine for an arriving job's work in the stages of one pool, unless it has none. */
    abstract Optional<ShadowLoad> place(Job job, List<Stage> stages);

    /** Returns the width of a job that has ended in every simulation. */
    abstract JobWidth widthOf(Job job, List<Rational> simulated);

    /** Chooses a real machine for each task of a job's stage. */
    abstract int[] machinesFor(List<LiveTask> tasks, JobWidth width);

    /** Returns the widths of jobs that have ended. */
    final List<JobWidth> widths(List<Job> ended) {
        return ended.stream().map(job -> tracked(job).width()).toList();
    }

    @Override
    public final void arrived(Job job) {
        simulateUntil(job.release());
        Tracked tracked = new Tracked(job, jobs.size());
        jobs.put(job.id(), tracked);
        for (List<Stage> stages : pools) {
            tracked.simulated.add(job.release());
            place(job, stages).ifPresent(placement -> simulate(tracked, tracked.simulated.size() - 1, placement));
        }
        settleWidth(tracked);
    }

    @Override
    public final void ready(List<LiveTask> tasks) {
        Tracked tracked = tracked(tasks.get(0).job());
        tracked.unassigned = tasks;
        if (tracked.width != null) {
            due.add(tracked);
        }
    }

    @Override
    public final void finished(LiveTask task) {
        machines.finished(task);
    }

    @Override
    public final void decide(Cluster cluster) {
        simulateUntil(cluster.now());
        due.sort(Comparator.<Tracked, Rational>comparing(job -> job.width().width())
                .thenComparingInt(job -> job.arrival));
        due.forEach(this::assign);
        due.clear();
        machines.dispatch(cluster);
        if (!forecasts.isEmpty()) {
            cluster.wakeAt(forecasts.element().time());
        }
    }

    private void assign(Tracked job) {
        int[] chosen = machinesFor(job.unassigned, job.width());
        for (int index = 0; index < chosen.length; index++) {
            machines.assign(
                    job.unassigned.get(index), chosen[index], job.width().width(), job.arrival);
        }
        job.unassigned = List.of();
    }

    private void simulate(Tracked job, int pool, ShadowLoad placement) {
        job.simulating++;
        ShadowMachine.Work work = new ShadowMachine.Work(job.arrival, placement.time(), placement.weight(), finish -> {
            job.simulated.set(pool, finish);
            job.simulating--;
            settleWidth(job);
        });
        placement.machine().add(work, job.job.release());
        forecast(placement.machine());
    }

    private void simulateUntil(Rational now) {
        while (!forecasts.isEmpty()
                && (forecasts.element().isVoid() || !forecasts.element().time().isAbove(now))) {
            Forecast next = forecasts.remove();
            if (!next.isVoid()) {
                next.machine().finishNext();
                forecast(next.machine());
            }
        }
    }

    private void forecast(ShadowMachine machine) {
        if (!machine.idle()) {
            forecasts.add(new Forecast(machine.nextFinish(), machine));
        }
    }

    private void settleWidth(Tracked job) {
        if (job.simulating == 0) {
            job.width = widthOf(job.job, job.simulated);
            if (!job.unassigned.isEmpty()) {
                due.add(job);
            }
        }
    }

    private Tracked tracked(Job job) {
        return Objects.requireNonNull(jobs.get(job.id()));
    }
}
