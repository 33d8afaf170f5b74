package tandem.shop;

import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;

/** A machine and the time from which it is free. The earlier time comes first, and then the lower number. */
public record FreeMachine(long time, int machine) implements Comparable<FreeMachine> {
    /** Returns a queue of so many machines, all free at time 0. */
    public static Queue<FreeMachine> pool(int machines) {
        Queue<FreeMachine> pool = new PriorityQueue<>();
        IntStream.range(0, machines).forEach(machine -> pool.add(new FreeMachine(0, machine)));
        return pool;
    }

    @Override
    public int compareTo(FreeMachine other) {
        return time != other.time ? Long.compare(time, other.time) : Integer.compare(machine, other.machine);
    }
}
