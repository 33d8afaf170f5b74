package tandem.model;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Stream;
import tandem.problem.Stage;
import tandem.shop.FreeMachine;
import tandem.shop.Shop;
import tandem.shop.Sorting;
import tandem.shop.Timetable;

/**
 * A set of machines with the tasks that run on it, as the models see it.
 *
 * @param name "map", "reduce" or "shared"
 * @param machines how many machines are of use
 * @param identical whether they are interchangeable
 * @param tasks the tasks, by rising number
 */
public record MachinePool(String name, int machines, boolean identical, int[] tasks) {
    /** Returns the pools that have tasks. */
    public static List<MachinePool> all(Shop shop) {
        Stream<MachinePool> pools = shop.shared()
                ? Stream.of(of(shop, "shared", Stage.MAP))
                : Stream.of(Stage.values()).map(stage -> of(shop, stage.key(), stage));
        return pools.filter(pool -> pool.tasks.length > 0).toList();
    }

    private static MachinePool of(Shop shop, String name, Stage stage) {
        return new MachinePool(name, shop.usefulMachines(stage), shop.identical(stage), shop.tasksOfPool(stage));
    }

    /** Returns how many choices of machine all tasks have together, counting identical machines as one. */
    public static long choices(Shop shop) {
        return Stream.of(Stage.values())
                .mapToLong(stage -> (long) shop.tasks(stage) * (shop.identical(stage) ? 1 : shop.machines(stage)))
                .sum();
    }

    /**
     * Completes the solution of a model that only counts the busy identical machines. In order of start, each task takes
     * the one that has been free longest. Entries of {@code machine} for unrelated machines are kept.
     */
    public static Timetable timetable(Shop shop, int[] machine, long[] start) {
        int[] order = Sorting.byLong(shop.tasks(), task -> start[task]);
        Map<Stage, Queue<FreeMachine>> free = new EnumMap<>(Stage.class);
        int[] chosen = machine.clone();
        for (int task : order) {
            Stage stage = shop.stage(task);
            if (shop.identical(stage)) {
                Queue<FreeMachine> pool = free.computeIfAbsent(
                        shop.shared() ? Stage.MAP : stage, key -> FreeMachine.pool(shop.usefulMachines(key)));
                chosen[task] = pool.remove().machine();
                pool.add(new FreeMachine(start[task] + shop.time(task), chosen[task]));
            }
        }
        return Timetable.earliest(shop, chosen, order);
    }
}
