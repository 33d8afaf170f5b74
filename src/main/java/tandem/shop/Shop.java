package tandem.shop;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import tandem.problem.Job;
import tandem.problem.Limits;
import tandem.problem.Machines;
import tandem.problem.Objective;
import tandem.problem.Piece;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.problem.Stage;
import tandem.problem.Task;

/**
 * A scheduling instance in whole numbers.
 *
 * <p>Times are ticks and weights are weight units, each divided by its greatest common divisor, so equal weights are
 * all 1. Where the objective ignores them every weight is 1. A <em>cost</em> is the objective in these units, with the
 * releases already subtracted for flowtime. Both optima are whole costs.
 *
 * <p>Empty tasks are left out. The others are numbered from 0, job by job and maps before reduces. A <em>machine</em>
 * is a place in its stage's pool; a <em>resource</em> numbers the machines of both pools together.
 */
public final class Shop {
    /** The time of a task on a machine where it cannot run. */
    public static final long FORBIDDEN = -1;

    /** The due date or deadline of a job that has none. It is past every horizon, and two of it fit a {@code long}. */
    public static final long NEVER = 1L << 61;

    private final SchedulingInstance instance;
    private final Rational tick;
    private final Rational costUnit;
    private final long[] release;
    private final long[] weight;
    private final long[] shuffle;
    private final long[] due;
    private final long[] deadline;
    /** Job j's maps start at entry 2j, and its reduces at entry 2j + 1. */
    private final int[] firstTask;

    private final int[] job;
    private final int[] indexInStage;
    private final long[] shortest;
    /** Null for a task that is the same everywhere. */
    private final long[] @Nullable [] perMachine;

    private final int[] tasksInStage = new int[2];
    private final boolean[] unrelated = new boolean[2];
    private final long horizon;

    private final CostFunction costFunction;
    private final List<Feature> features;

    /** Finds the features with a given function, so that one that no method has heard of can be tried. */
    Shop(SchedulingInstance instance, Function<Shop, List<Feature>> findFeatures) {
        this(instance, instance.tick(), OptionalLong.empty(), findFeatures);
    }

    private Shop(
            SchedulingInstance instance,
            Rational tick,
            OptionalLong horizon,
            Function<Shop, List<Feature>> findFeatures) {
        this.instance = instance;
        CostFunction.Aggregate aggregate = CostFunction.Aggregate.of(instance.objective());
        boolean weighted = aggregate.weighted();
        Rational weightUnit = instance.weightUnit();
        this.tick = tick;
        costUnit = aggregate.unit(tick, weightUnit);
        List<Job> jobs = instance.jobs();
        release = jobs.stream().mapToLong(each -> ticks(each.release())).toArray();
        weight = jobs.stream()
                .mapToLong(
                        each -> weighted ? each.weight().dividedBy(weightUnit).longValueExact() : 1)
                .toArray();
        due = jobs.stream().mapToLong(each -> lastTickBy(each.due())).toArray();
        deadline = jobs.stream().mapToLong(each -> lastTickBy(each.deadline())).toArray();
        int listed = Volumes.listedTasks(instance);
        firstTask = new int[2 * jobs.size() + 1];
        job = new int[listed];
        indexInStage = new int[listed];
        shortest = new long[listed];
        perMachine = new long[listed][];
        int task = 0;
        long work = 0;
        for (int j = 0; j < jobs.size(); j++) {
            for (Stage stage : Stage.values()) {
                firstTask[2 * j + side(stage)] = task;
                List<Task> tasks = jobs.get(j).tasks(stage);
                for (int index = 0; index < tasks.size(); index++) {
                    if (!tasks.get(index).isEmpty()) {
                        job[task] = j;
                        indexInStage[task] = index;
                        work += readTimes(task++, stage, tasks.get(index));
                    }
                }
            }
        }
        firstTask[2 * jobs.size()] = task;
        shuffle = perJob(
                        j -> tasks(j, Stage.REDUCE) == 0 ? 0 : ticks(jobs.get(j).shuffle()))
                .toArray();
        this.horizon = horizon.orElse(Arrays.stream(release).max().orElse(0)
                + work
                + Arrays.stream(shuffle).sum());
        costFunction = new CostFunction(this, instance.objective());
        features = findFeatures.apply(this);
    }

    /** Returns the whole-number form of an instance. It takes time linear in the tasks. */
    public static Shop of(SchedulingInstance instance) {
        return new Shop(instance, Feature::of);
    }

    /** Returns it with room for a model's side constraints: in a tick that divides its own, and with another horizon. */
    public static Shop of(SchedulingInstance instance, Rational tick, long horizon) {
        return new Shop(instance, tick, OptionalLong.of(horizon), Feature::of);
    }

    /**
     * Returns the same work with a cost of 0 exactly if every job ends by a date, in ticks or {@link #NEVER}: its total
     * tardiness, with equal weights and no deadlines. Returns nothing if a date is too late for an instance to hold.
     */
    public Optional<Shop> dueBy(IntToLongFunction date) {
        List<Job> jobs = new ArrayList<>();
        for (Job each : instance.jobs()) {
            Optional<Rational> time = Optional.of(date.applyAsLong(jobs.size()))
                    .filter(ticks -> ticks < NEVER)
                    .map(tick::times);
            if (time.filter(Rational.of(Limits.VALUE)::isBelow).isPresent()) {
                return Optional.empty();
            }
            jobs.add(each.withWeight(Rational.ONE).withDue(time).withDeadline(Optional.empty()));
        }
        return Optional.of(of(
                new SchedulingInstance(instance.name(), instance.machines(), Objective.TARDINESS, preemptive(), jobs)));
    }

    /** Stores a task's times and returns the longest. */
    private long readTimes(int task, Stage stage, Task source) {
        tasksInStage[side(stage)]++;
        shortest[task] = ticks(source.shortestTime());
        if (source.isSameEverywhere()) {
            return shortest[task];
        }
        unrelated[side(stage)] = true;
        long[] times = new long[machines(stage)];
        Arrays.setAll(times, machine -> source.timeOn(machine).map(this::ticks).orElse(FORBIDDEN));
        perMachine[task] = times;
        return Arrays.stream(times).max().orElseThrow();
    }

    private long ticks(Rational time) {
        return time.dividedBy(tick).longValueExact();
    }

    private long lastTickBy(Optional<Rational> time) {
        return time.isEmpty()
                ? NEVER
                : time.get().dividedBy(tick).floor().min(Rational.of(NEVER)).longValueExact();
    }

    private static int side(Stage stage) {
        return stage == Stage.MAP ? 0 : 1;
    }

    public SchedulingInstance instance() {
        return instance;
    }

    public CostFunction costFunction() {
        return costFunction;
    }

    public List<Feature> features() {
        return features;
    }

    public boolean preemptive() {
        return instance.preemptive();
    }

    public int jobs() {
        return release.length;
    }

    public String id(int j) {
        return instance.jobs().get(j).id();
    }

    /** Returns a new map from each job's id to its number. */
    public Map<String, Integer> jobNumbers() {
        Map<String, Integer> numbers = new HashMap<>(2 * jobs());
        IntStream.range(0, jobs()).forEach(j -> numbers.put(id(j), j));
        return numbers;
    }

    public long release(int j) {
        return release[j];
    }

    /** Returns when a job's tasks of a stage may start, given when its maps end, if it has any. */
    public long ready(int j, Stage stage, long mapsEnd) {
        return stage == Stage.MAP ? release[j] : Math.max(release[j], mapsEnd) + shuffle[j];
    }

    /** Returns the least time from a job's maps to its reduces, which is 0 if it has no reduces. */
    public long shuffle(int j) {
        return shuffle[j];
    }

    /** Returns the last tick at which a job ends on time, or {@link #NEVER}. */
    public long due(int j) {
        return due[j];
    }

    /** Returns the last tick at which a job may end, or {@link #NEVER}. */
    public long deadline(int j) {
        return deadline[j];
    }

    public long weight(int j) {
        return weight[j];
    }

    /** Returns a figure of every job, in their order. */
    public LongStream perJob(IntToLongFunction figure) {
        return IntStream.range(0, jobs()).mapToLong(figure);
    }

    public long firstRelease() {
        return Arrays.stream(release).min().orElse(0);
    }

    /** Returns the sum of the weights, which must fit a {@code long}. */
    public long totalWeight() {
        return Arrays.stream(weight).sum();
    }

    public int tasks() {
        return firstTask[2 * jobs()];
    }

    /** Returns how many tasks all jobs have in a stage. */
    public int tasks(Stage stage) {
        return tasksInStage[side(stage)];
    }

    /** Returns how many tasks a job has in a stage. */
    public int tasks(int j, Stage stage) {
        return endTask(j, stage) - firstTask(j, stage);
    }

    /** Returns the first task of a job's stage. They run up to, and not including, {@link #endTask}. */
    public int firstTask(int j, Stage stage) {
        return firstTask[2 * j + side(stage)];
    }

    public int endTask(int j, Stage stage) {
        return firstTask[2 * j + side(stage) + 1];
    }

    /** Returns the tasks of a job's stage. */
    public IntStream tasksOf(int j, Stage stage) {
        return IntStream.range(firstTask(j, stage), endTask(j, stage));
    }

    /** Returns the tasks that a stage's pool runs, which on shared machines are all. */
    public int[] tasksOfPool(Stage stage) {
        return IntStream.range(0, tasks())
                .filter(task -> shared() || stage(task) == stage)
                .toArray();
    }

    public int job(int task) {
        return job[task];
    }

    public Stage stage(int task) {
        return task < firstTask[2 * job[task] + 1] ? Stage.MAP : Stage.REDUCE;
    }

    /** Returns the task's place in its job's stage in the instance, where empty tasks count. */
    public int indexInStage(int task) {
        return indexInStage[task];
    }

    /** Returns the task at a place in a job's stage in the instance, or a negative number if that one is empty. */
    public int task(int j, Stage stage, int index) {
        return Arrays.binarySearch(indexInStage, firstTask(j, stage), endTask(j, stage), index);
    }

    /** Returns the task's positive time on its fastest machine, which on identical machines is simply its time. */
    public long time(int task) {
        return shortest[task];
    }

    /** Returns the task's time on a machine of its pool, or {@link #FORBIDDEN}. */
    public long time(int task, int machine) {
        long[] times = perMachine[task];
        return times == null ? shortest[task] : times[machine];
    }

    /** Returns the sum of {@link #time(int)} over a job's stage. */
    public long volume(int j, Stage stage) {
        long sum = 0;
        for (int task = firstTask(j, stage); task < endTask(j, stage); task++) {
            sum += shortest[task];
        }
        return sum;
    }

    /** Returns the volume of both stages, which is 0 only for a job without tasks. */
    public long volume(int j) {
        return volume(j, Stage.MAP) + volume(j, Stage.REDUCE);
    }

    /** Returns the maximum of {@link #time(int)} over a job's stage, 0 if it is empty. */
    public long longest(int j, Stage stage) {
        long most = 0;
        for (int task = firstTask(j, stage); task < endTask(j, stage); task++) {
            most = Math.max(most, shortest[task]);
        }
        return most;
    }

    /** Returns each stage's tasks by falling {@link #time(int)}, in the places of that stage's tasks. */
    public int[] longestFirst() {
        return IntStream.range(0, 2 * jobs())
                .flatMap(entry -> {
                    int first = firstTask[entry];
                    return Arrays.stream(
                                    Sorting.byLong(firstTask[entry + 1] - first, index -> -shortest[first + index]))
                            .map(index -> first + index);
                })
                .toArray();
    }

    /** Returns whether one pool runs both stages. */
    public boolean shared() {
        return instance.machines().shared();
    }

    /** Returns the size of a stage's pool, which may be far above the number of tasks. */
    public int machines(Stage stage) {
        return instance.machines().count(stage);
    }

    /** Returns how many of a pool's first machines suffice for any schedule: size arrays and models by this. */
    public int usefulMachines(Stage stage) {
        return identical(stage)
                ? Math.max(1, Math.min(machines(stage), shared() ? tasks() : tasks(stage)))
                : machines(stage);
    }

    /** Returns the number of useful machines in both pools together. */
    public int resources() {
        return usefulMachines(Stage.MAP) + (shared() ? 0 : usefulMachines(Stage.REDUCE));
    }

    /** Returns the number, below {@link #resources}, of a useful machine of a stage's pool. */
    public int resource(Stage stage, int machine) {
        return stage == Stage.MAP || shared() ? machine : usefulMachines(Stage.MAP) + machine;
    }

    /** Returns whether the machines of a stage's pool are interchangeable, for every task that the pool runs. */
    public boolean identical(Stage stage) {
        return shared() ? identical() : !unrelated[side(stage)];
    }

    public boolean identical() {
        return !unrelated[0] && !unrelated[1];
    }

    /** Returns whether no job has two tasks in one stage. */
    public boolean singleTask() {
        return IntStream.range(0, 2 * jobs()).allMatch(entry -> firstTask[entry + 1] - firstTask[entry] <= 1);
    }

    /** Returns whether this is F2: one machine per stage and at most one task per job and stage. */
    public boolean twoMachineFlowShop() {
        return instance.machines().equals(Machines.of(1, 1)) && singleTask();
    }

    public boolean hasReleases() {
        return Arrays.stream(release).anyMatch(time -> time > 0);
    }

    public boolean hasShuffles() {
        return Arrays.stream(shuffle).anyMatch(time -> time > 0);
    }

    public boolean hasDeadlines() {
        return Arrays.stream(deadline).anyMatch(time -> time < NEVER);
    }

    public boolean equalWeights() {
        return Arrays.stream(weight).allMatch(units -> units == 1);
    }

    /** Returns the last release plus every shuffle and every task's longest time. No schedule without needless idling ends later. */
    public long horizon() {
        return horizon;
    }

    /**
     * Returns whether horizon × total weight, and so every sensible cost, is below 2^bits. Costs in {@code long} need
     * at most 62, and costs that pass through a double at most 53.
     */
    public boolean costsFit(int bits) {
        return costFunction.ceiling() < Math.scalb(1.0, bits);
    }

    /** Returns a method's objection, unless the {@link #costsFit}. */
    public Optional<String> costLimit(int bits) {
        return costsFit(bits)
                ? Optional.empty()
                : Optional.of("needs horizon × total weight below 2^" + bits
                        + "; round the times or weights to fewer digits");
    }

    /** Returns the length of a tick in the instance's unit of time. */
    public Rational tick() {
        return tick;
    }

    /** Returns the objective's value for a cost of 1. */
    public Rational costUnit() {
        return costUnit;
    }

    /** Returns a piece of a task, from ticks. */
    public Piece piece(int task, int machine, long start, long end) {
        return new Piece(id(job[task]), stage(task), indexInStage[task], machine, tick.times(start), tick.times(end));
    }
}
