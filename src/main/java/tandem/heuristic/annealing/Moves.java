package tandem.heuristic.annealing;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import tandem.problem.Stage;
import tandem.shop.Shop;

/** Random changes to a {@link TaskList}, made in place. Each touches one window of the list, and can be undone. */
final class Moves {
    /** What a move may take apart. */
    enum Granularity {
        /** The list holds each job's tasks together, and moves keep it so. */
        JOBS,
        /** Single tasks, stages and jobs move freely. */
        TASKS
    }

    private final Shop shop;
    private final Granularity grain;
    private final SplittableRandom random;
    private final int[] order;
    private final int[] machine;
    private final int[] position;
    /** The stages whose machines the decoder heeds. */
    private final Predicate<Stage> assigned;

    private final int[] saved;
    private final int[] held;
    private final int[] mapsToCome;
    private final int[] reassigned = new int[2];
    private final int[] formerMachine = new int[2];
    private int reassignments;
    private int first;
    private int last;

    Moves(Shop shop, TaskList list, Granularity grain, Predicate<Stage> assigned, SplittableRandom random) {
        this.shop = shop;
        this.grain = grain;
        this.random = random;
        order = list.order();
        machine = list.machine();
        this.assigned = assigned;
        position = new int[order.length];
        saved = new int[order.length];
        held = new int[order.length];
        mapsToCome = new int[shop.jobs()];
        last = order.length - 1;
        keep();
    }

    int first() {
        return first;
    }

    int last() {
        return last;
    }

    /** Makes a random change, or returns false if the draw came to nothing. */
    boolean propose() {
        reassignments = 0;
        int from = random.nextInt(order.length);
        int to = near(from);
        if (to < 0 || to >= order.length) {
            return false;
        }
        int task = order[from];
        int other = order[to];
        int draw = random.nextInt(100);
        if (assigned.test(shop.stage(task)) && random.nextInt(3) == 0) {
            return reassign(task, other, draw);
        }
        if (grain == Granularity.JOBS) {
            return draw < 50 ? swapJobs(shop.job(task), shop.job(other)) : moveJobPast(shop.job(task), shop.job(other));
        }
        int job = shop.job(task);
        if (draw < 20) {
            return swapJobs(job, shop.job(other));
        } else if (draw < 35) {
            return shift(firstTask(job), endTask(job), to - from);
        } else if (draw < 45) {
            return shift(shop.firstTask(job, shop.stage(task)), shop.endTask(job, shop.stage(task)), to - from);
        }
        return draw < 70 ? shift(task, task + 1, to - from) : swapTasks(task, other);
    }

    /** Keeps the last change. */
    void keep() {
        for (int at = first; at <= last; at++) {
            position[order[at]] = at;
        }
    }

    void undo() {
        System.arraycopy(saved, first, order, first, last - first + 1);
        for (int index = 0; index < reassignments; index++) {
            machine[reassigned[index]] = formerMachine[index];
        }
    }

    /** Draws a position whose distance is spread evenly over the orders of magnitude. */
    private int near(int from) {
        int least = grain == Granularity.JOBS ? Math.max(1, order.length / shop.jobs()) : 2;
        int scales = Integer.SIZE - Integer.numberOfLeadingZeros(order.length / least / 2);
        int distance = 1 + random.nextInt(least << random.nextInt(scales + 1));
        return random.nextBoolean() ? from + distance : from - distance;
    }

    private boolean reassign(int task, int other, int draw) {
        Stage stage = shop.stage(task);
        boolean trade = draw < 30 && shareAPool(task, other);
        int target = trade ? machine[other] : fasterOfTwo(task, shop.usefulMachines(stage));
        if (target == machine[task]
                || shop.time(task, target) == Shop.FORBIDDEN
                || (trade && shop.time(other, machine[task]) == Shop.FORBIDDEN)) {
            return false;
        }
        if (trade) {
            assign(other, machine[task]);
        }
        assign(task, target);
        if (grain == Granularity.TASKS && draw % 2 == 0) {
            return trade
                    ? swapTasks(task, other)
                    : shift(firstTask(shop.job(task)), endTask(shop.job(task)), position[other] - position[task]);
        }
        open(position[task], position[trade ? other : task]);
        return true;
    }

    private int fasterOfTwo(int task, int machines) {
        int one = random.nextInt(machines);
        int another = random.nextInt(machines);
        // Unsigned, so that a forbidden machine counts as the slowest.
        return Long.compareUnsigned(shop.time(task, one), shop.time(task, another)) <= 0 ? one : another;
    }

    private void assign(int task, int target) {
        reassigned[reassignments] = task;
        formerMachine[reassignments++] = machine[task];
        machine[task] = target;
    }

    private boolean swapTasks(int task, int other) {
        if (!shareAPool(task, other)) {
            return false;
        }
        open(position[task], position[other]);
        order[position[task]] = other;
        order[position[other]] = task;
        restorePrecedence();
        return true;
    }

    /** Gives each job the other's places. Jobs of different shapes, or in a list of whole jobs, move as blocks. */
    private boolean swapJobs(int job, int other) {
        if (job == other) {
            return false;
        }
        int here = firstPosition(job);
        int there = firstPosition(other);
        open(Math.min(here, there), Math.max(lastPosition(job), lastPosition(other)));
        int size = gather(job, 0);
        int both = gather(other, size);
        if (grain == Granularity.TASKS && both == 2 * size) {
            for (int index = 0; index < size; index++) {
                order[position[held[index]]] = held[size + index];
                order[position[held[size + index]]] = held[index];
            }
        } else {
            int next = first;
            for (int at = first; at <= last; at++) {
                if (at == here || at == there) {
                    next = at == here ? release(size, both, next) : release(0, size, next);
                } else if (shop.job(saved[at]) != job && shop.job(saved[at]) != other) {
                    order[next++] = saved[at];
                }
            }
        }
        return true;
    }

    private boolean moveJobPast(int job, int other) {
        int here = firstPosition(job);
        int there = firstPosition(other);
        return job != other
                && shift(
                        firstTask(job),
                        endTask(job),
                        there < here ? there - here : lastPosition(other) - lastPosition(job));
    }

    /** Moves each of a range of tasks by the same number of places, or as far as the list allows. */
    private boolean shift(int fromTask, int toTask, int wanted) {
        int lowest = order.length;
        int highest = -1;
        for (int task = fromTask; task < toTask; task++) {
            lowest = Math.min(lowest, position[task]);
            highest = Math.max(highest, position[task]);
        }
        int offset = Math.max(-lowest, Math.min(order.length - 1 - highest, wanted));
        open(lowest + Math.min(0, offset), highest + Math.max(0, offset));
        Arrays.fill(order, first, last + 1, -1);
        for (int task = fromTask; task < toTask; task++) {
            order[position[task] + offset] = task;
        }
        for (int at = first, next = first; at <= last; at++) {
            if (saved[at] < fromTask || saved[at] >= toTask) {
                while (order[next] >= 0) {
                    next++;
                }
                order[next] = saved[at];
            }
        }
        if (grain == Granularity.TASKS) {
            restorePrecedence();
        }
        return true;
    }

    /** Holds each reduce in the window back until the last map of its job there. */
    private void restorePrecedence() {
        for (int at = first; at <= last; at++) {
            mapsToCome[shop.job(order[at])] += shop.stage(order[at]) == Stage.MAP ? 1 : 0;
        }
        int waiting = 0;
        for (int at = first, next = first; at <= last; at++) {
            int task = order[at];
            int job = shop.job(task);
            if (shop.stage(task) == Stage.REDUCE && mapsToCome[job] > 0) {
                held[waiting++] = task;
                continue;
            }
            order[next++] = task;
            if (shop.stage(task) == Stage.MAP && --mapsToCome[job] == 0) {
                int stillWaiting = 0;
                for (int index = 0; index < waiting; index++) {
                    if (shop.job(held[index]) == job) {
                        order[next++] = held[index];
                    } else {
                        held[stillWaiting++] = held[index];
                    }
                }
                waiting = stillWaiting;
            }
        }
    }

    /** Appends a job's tasks, in list order, to those held, and returns how many are held then. */
    private int gather(int job, int alreadyHeld) {
        int count = alreadyHeld;
        for (int at = firstPosition(job), stop = lastPosition(job); at <= stop; at++) {
            if (shop.job(saved[at]) == job) {
                held[count++] = saved[at];
            }
        }
        return count;
    }

    private int release(int fromHeld, int toHeld, int at) {
        System.arraycopy(held, fromHeld, order, at, toHeld - fromHeld);
        return at + toHeld - fromHeld;
    }

    private void open(int one, int another) {
        first = Math.min(one, another);
        last = Math.max(one, another);
        System.arraycopy(order, first, saved, first, last - first + 1);
    }

    private boolean shareAPool(int task, int other) {
        return shop.shared() || shop.stage(task) == shop.stage(other);
    }

    private int firstPosition(int job) {
        int lowest = order.length;
        for (int task = firstTask(job); task < endTask(job); task++) {
            lowest = Math.min(lowest, position[task]);
        }
        return lowest;
    }

    private int lastPosition(int job) {
        int highest = -1;
        for (int task = firstTask(job); task < endTask(job); task++) {
            highest = Math.max(highest, position[task]);
        }
        return highest;
    }

    private int firstTask(int job) {
        return shop.firstTask(job, Stage.MAP);
    }

    private int endTask(int job) {
        return shop.endTask(job, Stage.REDUCE);
    }
}
