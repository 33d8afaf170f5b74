package tandem.model;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tandem.problem.Stage;
import tandem.shop.Shop;
import tandem.shop.Timetable;

/** The equal jobs of a shop, and the equal tasks within each job's stage. Swapping equals changes no cost and
 * misses no deadline. */
public final class Symmetry {
    private final Shop shop;
    private final List<List<Integer>> equalJobs;
    private final List<List<Integer>> equalTasks;

    public Symmetry(Shop shop) {
        this.shop = shop;
        equalJobs = groups(
                shop.jobs(),
                job -> List.of(
                        shop.release(job),
                        shop.weight(job),
                        shop.shuffle(job),
                        shop.costFunction().origin(job),
                        shop.deadline(job),
                        times(job, Stage.MAP),
                        times(job, Stage.REDUCE)));
        equalTasks = groups(shop.tasks(), task -> List.of(shop.job(task), shop.stage(task), times(task)));
    }

    private static List<List<Integer>> groups(int count, Function<Integer, List<Object>> key) {
        return IntStream.range(0, count)
                .boxed()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(group -> group.size() > 1)
                .toList();
    }

    private List<List<Long>> times(int job, Stage stage) {
        return shop.tasksOf(job, stage).mapToObj(this::times).toList();
    }

    private List<Long> times(int task) {
        Stage stage = shop.stage(task);
        return IntStream.range(0, shop.identical(stage) ? 1 : shop.machines(stage))
                .mapToObj(machine -> shop.time(task, machine))
                .toList();
    }

    /** Gives each job with the next equal one, which may be made to end no earlier. */
    public void forEqualJobs(BiConsumer<Integer, Integer> pair) {
        forNeighbours(equalJobs, pair);
    }

    /** Gives each task with the next equal one, which may be made to start no earlier. */
    public void forEqualTasks(BiConsumer<Integer, Integer> pair) {
        forNeighbours(equalTasks, pair);
    }

    private static void forNeighbours(List<List<Integer>> groups, BiConsumer<Integer, Integer> pair) {
        for (List<Integer> group : groups) {
            for (int index = 1; index < group.size(); index++) {
                pair.accept(group.get(index - 1), group.get(index));
            }
        }
    }

    /** Swaps equals until the timetable has equal jobs end, and equal tasks start, in the order of their numbers. */
    public Timetable ordered(Timetable timetable) {
        int[] jobSource = sources(shop.jobs(), equalJobs, timetable::jobEnd);
        Timetable jobsOrdered = copy(
                timetable,
                task -> task
                        - shop.firstTask(shop.job(task), Stage.MAP)
                        + shop.firstTask(jobSource[shop.job(task)], Stage.MAP));
        int[] taskSource = sources(shop.tasks(), equalTasks, task -> jobsOrdered.start()[task]);
        return copy(jobsOrdered, task -> taskSource[task]);
    }

    /** Returns whose place each item takes so that every group is sorted. */
    private static int[] sources(int count, List<List<Integer>> groups, ToLongFunction<Integer> key) {
        int[] source = IntStream.range(0, count).toArray();
        for (List<Integer> group : groups) {
            List<Integer> sorted =
                    group.stream().sorted(Comparator.comparingLong(key)).toList();
            for (int index = 0; index < group.size(); index++) {
                source[group.get(index)] = sorted.get(index);
            }
        }
        return source;
    }

    private Timetable copy(Timetable timetable, IntUnaryOperator source) {
        int[] machine = new int[shop.tasks()];
        long[] start = new long[shop.tasks()];
        Arrays.setAll(machine, task -> timetable.machine()[source.applyAsInt(task)]);
        Arrays.setAll(start, task -> timetable.start()[source.applyAsInt(task)]);
        return new Timetable(shop, machine, start);
    }
}
