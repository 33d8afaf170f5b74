package tandem.online;

import java.util.Optional;
import java.util.OptionalInt;
import tandem.problem.Job;
import tandem.problem.Piece;
import tandem.problem.Rational;
import tandem.problem.Stage;
import tandem.problem.Task;
import tandem.solver.Cluster;
import tandem.solver.LiveTask;

/** The state of a task in a {@link SimulatedCluster}. Tasks compare by when their current runs end. */
final class SimulatedTask implements LiveTask, Comparable<SimulatedTask> {
    private static final int NO_MACHINE = -1;

    private enum Lifecycle {
        WAITING,
        RUNNING,
        FINISHED
    }

    private final Cluster cluster;
    private final Job job;
    private final Stage stage;
    private final int index;
    private Lifecycle state = Lifecycle.WAITING;
    private int machine = NO_MACHINE;
    /** The work left when the last run stopped. */
    private Rational left;

    private Rational start = Rational.ZERO;
    private Rational end = Rational.ZERO;

    SimulatedTask(Cluster cluster, Job job, Stage stage, int index) {
        this.cluster = cluster;
        this.job = job;
        this.stage = stage;
        this.index = index;
        this.left = task().shortestTime();
    }

    @Override
    public Job job() {
        return job;
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public Task task() {
        return job.tasks(stage).get(index);
    }

    @Override
    public OptionalInt machine() {
        return machine == NO_MACHINE ? OptionalInt.empty() : OptionalInt.of(machine);
    }

    @Override
    public Rational remaining() {
        return state == Lifecycle.RUNNING ? end.minus(cluster.now()).times(cluster.speed()) : left;
    }

    boolean belongsTo(Cluster other) {
        return cluster.equals(other);
    }

    boolean waiting() {
        return state == Lifecycle.WAITING;
    }

    Rational end() {
        return end;
    }

    /** Returns why the task cannot start on a machine of its pool now, if it cannot. */
    Optional<String> objection(int chosen) {
        if (state != Lifecycle.WAITING) {
            return Optional.of(state == Lifecycle.RUNNING ? "it is already running" : "it has already ended");
        }
        if (machine != NO_MACHINE && machine != chosen) {
            return Optional.of("it began on machine " + machine + ", and a task stays on one machine");
        }
        return task().machinesListed().isPresent() && task().timeOn(chosen).isEmpty()
                ? Optional.of("it cannot run there")
                : Optional.empty();
    }

    void run(int chosen) {
        if (machine == NO_MACHINE && task().machinesListed().isPresent()) {
            left = task().timeOn(chosen).orElseThrow();
        }
        machine = chosen;
        state = Lifecycle.RUNNING;
        start = cluster.now();
        end = start.plus(left.dividedBy(cluster.speed()));
    }

    /** Stops the current run, and returns it unless it took no time. */
    Optional<Piece> stop() {
        Rational now = cluster.now();
        boolean done = now.equals(end);
        left = done ? Rational.ZERO : remaining();
        state = done ? Lifecycle.FINISHED : Lifecycle.WAITING;
        return now.equals(start)
                ? Optional.empty()
                : Optional.of(new Piece(job.id(), stage, index, machine, start, now));
    }

    @Override
    public int compareTo(SimulatedTask other) {
        int byEnd = end.compareTo(other.end);
        if (byEnd != 0) {
            return byEnd;
        }
        return stage != other.stage ? stage.compareTo(other.stage) : Integer.compare(machine, other.machine);
    }

    @Override
    public String toString() {
        return stage.key() + " task " + index + " of job \"" + job.id() + "\"";
    }
}
