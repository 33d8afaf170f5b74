package tandem.compare;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tandem.portfolio.Portfolio;
import tandem.problem.Instance;
import tandem.problem.Job;
import tandem.problem.Objective;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.problem.Task;
import tandem.run.Runner;
import tandem.run.Solutions;
import tandem.run.Stopwatch;
import tandem.solver.Conflict;
import tandem.solver.InternalErrorException;
import tandem.solver.Settings;
import tandem.solver.Solution;
import tandem.solver.Status;

/**
 * Narrows an infeasible instance down to a minimal set of jobs whose deadlines conflict. It drops blocks of jobs, of
 * half the size in each pass, wherever {@link Portfolio} proves the rest infeasible; models/conflicts.md argues it. What
 * is left is a proven conflict at every moment, so the time limit costs only its minimality.
 */
public final class ConflictSearch {
    /** A set's first share of the time. Most sets are decided at once, and a hard one must not starve them. */
    private static final double FIRST_SHARE = 0.02;

    private static final double FIRST_SECONDS = 1;
    private static final double PATIENCE_GROWTH = 3;

    /**
     * With no due dates every schedule is optimal under either, so a run ends at its first. The first leads to CP-SAT and
     * the second to the branch and bound, and the rounds take them in turn, since either may be the one that can prove it.
     */
    private static final List<Objective> QUESTIONS = List.of(Objective.MAX_TARDINESS, Objective.TARDINESS);

    private final SchedulingInstance instance;
    private final Settings settings;
    private final Stopwatch clock = new Stopwatch();
    private final double timeLimit;

    /** The jobs without which the conflict, and so every part of it, is known to be feasible. */
    private final Set<String> needed = new HashSet<>();

    private List<Job> conflict;
    private int round;

    private ConflictSearch(SchedulingInstance instance, Settings settings, double timeLimit) {
        this.instance = instance;
        this.settings = settings;
        this.timeLimit = timeLimit;
        // A job without a deadline can run last. The latest deadlines are the likeliest to play no part.
        conflict = instance.jobs().stream()
                .filter(job -> job.deadline().isPresent())
                .sorted(Comparator.comparing((Job job) -> job.deadline().orElseThrow())
                        .reversed())
                .toList();
    }

    /** Adds a conflict to a result that proves a scheduling instance infeasible, in the time that its run has left. */
    public static Solution explain(Instance instance, Solution solution, Settings settings) {
        if (solution.status() != Status.INFEASIBLE || !(instance instanceof SchedulingInstance shop)) {
            return solution;
        }
        ConflictSearch search = new ConflictSearch(shop, settings, settings.timeLimit() - solution.seconds());
        return Solutions.withConflict(solution, search.find(), search.clock.seconds());
    }

    private Conflict find() {
        if (conflict.isEmpty()) {
            throw new InternalErrorException("an instance without deadlines was called infeasible");
        }
        conflict.stream().filter(ConflictSearch::failsAlone).findFirst().ifPresent(job -> conflict = List.of(job));
        for (; !isMinimal() && !stopped(); round++) {
            for (int block = Integer.highestOneBit(conflict.size() - 1); block > 0; block /= 2) {
                dropBlocks(block);
            }
        }
        Set<String> ids = conflict.stream().map(Job::id).collect(Collectors.toSet());
        return new Conflict(
                instance.jobs().stream().map(Job::id).filter(ids::contains).toList(), isMinimal());
    }

    /** One job that cannot be on time is the plainest reason, even where there are others. */
    private static boolean failsAlone(Job job) {
        Rational reduce = longest(job.reduces());
        Rational end =
                job.release().plus(longest(job.maps())).plus(reduce.signum() > 0 ? reduce.plus(job.shuffle()) : reduce);
        return end.isAbove(job.deadline().orElseThrow());
    }

    private static Rational longest(List<Task> tasks) {
        return tasks.stream().map(Task::shortestTime).reduce(Rational.ZERO, Rational::max);
    }

    private void dropBlocks(int size) {
        int from = 0;
        while (from < conflict.size() && !stopped()) {
            int to = Math.min(from + size, conflict.size());
            List<Job> block = conflict.subList(from, to);
            if (block.size() < conflict.size() && block.stream().map(Job::id).noneMatch(needed::contains)) {
                List<Job> rest = Stream.concat(
                                conflict.stream().limit(from), conflict.stream().skip(to))
                        .toList();
                Solution result = decide(rest);
                if (result.status() == Status.INFEASIBLE) {
                    conflict = rest;
                    continue;
                }
                if (result.valid() && block.size() == 1) {
                    needed.add(block.get(0).id());
                }
            }
            from = to;
        }
    }

    private Solution decide(List<Job> jobs) {
        double patience = Math.min(FIRST_SECONDS, FIRST_SHARE * timeLimit) * Math.pow(PATIENCE_GROWTH, round);
        SchedulingInstance part = new SchedulingInstance(
                instance.name(),
                instance.machines(),
                QUESTIONS.get(round % QUESTIONS.size()),
                instance.preemptive(),
                jobs.stream().map(job -> job.withDue(Optional.empty())).toList());
        return Runner.solve(
                "exact",
                new Portfolio(),
                part,
                Settings.defaults()
                        .withTimeLimit(Math.max(Double.MIN_NORMAL, Math.min(patience, timeLimit - clock.seconds())))
                        .withThreads(settings.threads())
                        .withSeed(settings.seed())
                        .withCancellation(settings::cancelled));
    }

    private boolean isMinimal() {
        return conflict.size() == 1 || needed.size() == conflict.size();
    }

    private boolean stopped() {
        return clock.seconds() >= timeLimit
                || settings.cancelled()
                || Thread.currentThread().isInterrupted();
    }
}
