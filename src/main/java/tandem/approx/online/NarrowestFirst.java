package tandem.approx.online;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import tandem.approx.JobWidth;
import tandem.online.Simulator;
import tandem.problem.Rational;
import tandem.problem.Schedule;
import tandem.shop.Shop;
import tandem.solver.Cluster;
import tandem.solver.LiveTask;
import tandem.solver.Policy;
import tandem.solver.Run;

/** Carries out an offline assignment with preemption: each machine runs the ready task of its narrowest job. */
public final class NarrowestFirst implements Policy {
    private final Shop shop;
    private final int[] machineOfTask;
    private final List<JobWidth> widths;
    private final Map<String, Integer> numberOfJob;
    private final PriorityMachines machines;
    private final List<List<LiveTask>> readied = new ArrayList<>();

    private NarrowestFirst(Shop shop, int[] machineOfTask, List<JobWidth> widths) {
        this.shop = shop;
        this.machineOfTask = machineOfTask;
        this.widths = widths;
        this.machines = new PriorityMachines(shop.instance().machines());
        this.numberOfJob = shop.jobNumbers();
    }

    /** Returns the schedule for the widths, given in file order, or nothing if the run stops first. */
    public static Optional<Schedule> schedule(Shop shop, int[] machineOfTask, List<JobWidth> widths, Run run) {
        Policy policy = new NarrowestFirst(shop, machineOfTask, widths);
        return new Simulator(shop.instance(), shop.instance().machines(), Rational.ONE, policy).run(run);
    }

    @Override
    public void ready(List<LiveTask> tasks) {
        readied.add(tasks);
    }

    @Override
    public void finished(LiveTask task) {
        machines.finished(task);
    }

    @Override
    public void decide(Cluster cluster) {
        for (List<LiveTask> tasks : readied) {
            int job = Objects.requireNonNull(numberOfJob.get(tasks.get(0).job().id()));
            int number = shop.firstTask(job, tasks.get(0).stage());
            for (LiveTask task : tasks) {
                machines.assign(task, machineOfTask[number++], widths.get(job).width(), job);
            }
        }
        readied.clear();
        machines.dispatch(cluster);
    }
}
