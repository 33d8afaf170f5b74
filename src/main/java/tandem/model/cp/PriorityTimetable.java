package tandem.model.cp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.model.MachinePool;
import tandem.problem.Piece;
import tandem.problem.Schedule;
import tandem.problem.Stage;
import tandem.shop.Shop;
import tandem.shop.Timetable;

/**
 * A preemptive schedule in ticks: each task, in a given order, takes whatever time the earlier ones leave idle on its
 * machine. With the tasks in order of deadline this is earliest deadline first, which meets any deadlines that can be met.
 */
final class PriorityTimetable {
    private final Shop shop;
    private final int[] machine;
    private final long[] end;

    private final List<Piece> pieces = new ArrayList<>();
    private final Map<Integer, NavigableMap<Long, Long>> busyUntil = new HashMap<>();

    /** The order must put each job's maps before its reduces. */
    PriorityTimetable(Shop shop, int[] machine, Comparator<Integer> priority) {
        this.shop = shop;
        this.machine = machine;
        end = new long[shop.tasks()];
        IntStream.range(0, shop.tasks()).boxed().sorted(priority).forEachOrdered(this::place);
    }

    /**
     * Converts a valid schedule, ending no job later. Identical machines are renumbered in the order in which the tasks,
     * by number, first use them.
     */
    static PriorityTimetable from(Shop shop, Schedule schedule) {
        Map<List<Object>, Piece> lastPiece = new HashMap<>();
        for (Piece piece : schedule.pieces()) {
            if (piece.start().isBelow(piece.end())) {
                lastPiece.merge(
                        List.of(piece.job(), piece.stage(), piece.task()),
                        piece,
                        BinaryOperator.maxBy(Comparator.comparing(Piece::end)));
            }
        }
        Piece[] last = new Piece[shop.tasks()];
        Arrays.setAll(
                last,
                task -> Objects.requireNonNull(
                        lastPiece.get(List.of(shop.id(shop.job(task)), shop.stage(task), shop.indexInStage(task)))));
        int[] machine = Stream.of(last).mapToInt(Piece::machine).toArray();
        MachinePool.all(shop).forEach(pool -> Timetable.renumber(shop, machine, pool.tasks()));
        return new PriorityTimetable(shop, machine, Comparator.comparing(task -> last[task].end()));
    }

    private void place(int task) {
        int job = shop.job(task);
        Stage stage = shop.stage(task);
        NavigableMap<Long, Long> busy =
                busyUntil.computeIfAbsent(shop.resource(stage, machine[task]), unused -> new TreeMap<>());
        long now = toHint().ready(job, stage);
        long left = shop.time(task, machine[task]);
        while (left > 0) {
            Map.Entry<Long, Long> running = busy.floorEntry(now);
            if (running != null && running.getValue() > now) {
                now = running.getValue();
            } else {
                long until = Math.min(now + left, Objects.requireNonNullElse(busy.higherKey(now), Long.MAX_VALUE));
                busy.put(now, until);
                pieces.add(shop.piece(task, machine[task], now, until));
                left -= until - now;
                now = until;
            }
        }
        end[task] = now;
    }

    Hint toHint() {
        return new Hint(shop, machine, end);
    }

    Schedule toSchedule() {
        return Schedule.of(pieces);
    }
}
