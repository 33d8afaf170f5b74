package tandem.verify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.problem.Job;
import tandem.problem.Piece;
import tandem.problem.Rational;
import tandem.problem.Schedule;
import tandem.problem.SchedulingInstance;
import tandem.problem.Stage;
import tandem.problem.Task;
import tandem.problem.Violation;
import tandem.problem.Violation.Rule;

/**
 * Turns an order of jobs into a schedule: job by job, tasks in file order, each after the last task of the machine where
 * it ends soonest, the lowest on ties.
 */
final class OrderForm {
    private OrderForm() {}

    /** Returns the schedule, and adds a violation for each job that is unknown, repeated or left out. */
    static Schedule schedule(SchedulingInstance instance, List<String> order, List<Violation> violations) {
        Map<String, Job> jobs = Names.jobsById(instance);
        FreeTimes mapPool = new FreeTimes(instance.machines().map());
        FreeTimes reducePool = instance.machines().shared()
                ? mapPool
                : new FreeTimes(instance.machines().reduce());
        Set<String> seen = new HashSet<>();
        List<Piece> pieces = new ArrayList<>();
        for (String id : order) {
            Job job = jobs.get(id);
            if (job == null) {
                violations.add(new Violation(
                        Rule.UNKNOWN_JOB, "the order names job \"" + id + "\", which is not in the instance"));
            } else if (!seen.add(id)) {
                violations.add(new Violation(Rule.ORDER, "the order names job \"" + id + "\" more than once"));
            } else {
                Rational mapsEnd = place(job, Stage.MAP, mapPool, job.release(), pieces);
                place(job, Stage.REDUCE, reducePool, mapsEnd.plus(job.shuffle()), pieces);
            }
        }
        for (Job job : instance.jobs()) {
            boolean hasWork =
                    Stream.concat(job.maps().stream(), job.reduces().stream()).anyMatch(task -> !task.isEmpty());
            if (hasWork && !seen.contains(job.id())) {
                violations.add(new Violation(Rule.ORDER, "the order leaves out job \"" + job.id() + "\""));
            }
        }
        return Schedule.of(pieces);
    }

    private static Rational place(Job job, Stage stage, FreeTimes pool, Rational ready, List<Piece> pieces) {
        Rational last = ready;
        for (int index = 0; index < job.tasks(stage).size(); index++) {
            Task task = job.tasks(stage).get(index);
            if (!task.isEmpty()) {
                int machine = task.isSameEverywhere() ? pool.startingSoonest(ready) : pool.endingSoonest(task, ready);
                Rational start = pool.free(machine).max(ready);
                Rational end = start.plus(task.timeOn(machine).orElseThrow());
                pool.occupy(machine, end);
                pieces.add(new Piece(job.id(), stage, index, machine, start, end));
                last = last.max(end);
            }
        }
        return last;
    }

    /** When each machine is free, in a tree of minima, so that a large pool costs O(log machines) a task. */
    private static final class FreeTimes {
        private final int machines;
        private final int leaves;
        private final Rational[] earliest;

        FreeTimes(int machines) {
            this.machines = machines;
            leaves = Integer.highestOneBit(2 * machines - 1);
            earliest = new Rational[2 * leaves];
            Arrays.fill(earliest, Rational.ZERO);
            Arrays.fill(earliest, leaves + machines, 2 * leaves, Rational.of(BigInteger.ONE.shiftLeft(Long.SIZE * 2)));
            for (int node = leaves - 1; node > 0; node--) {
                earliest[node] = earliest[2 * node].min(earliest[2 * node + 1]);
            }
        }

        Rational free(int machine) {
            return earliest[leaves + machine];
        }

        void occupy(int machine, Rational until) {
            earliest[leaves + machine] = until;
            for (int node = (leaves + machine) / 2; node > 0; node /= 2) {
                earliest[node] = earliest[2 * node].min(earliest[2 * node + 1]);
            }
        }

        int startingSoonest(Rational ready) {
            Rational start = earliest[1].max(ready);
            int node = 1;
            while (node < leaves) {
                node = earliest[2 * node].isAbove(start) ? 2 * node + 1 : 2 * node;
            }
            return node - leaves;
        }

        int endingSoonest(Task task, Rational ready) {
            return IntStream.range(0, machines)
                    .filter(machine -> task.timeOn(machine).isPresent())
                    .boxed()
                    .min(Comparator.comparing(machine ->
                            free(machine).max(ready).plus(task.timeOn(machine).orElseThrow())))
                    .orElseThrow();
        }
    }
}
