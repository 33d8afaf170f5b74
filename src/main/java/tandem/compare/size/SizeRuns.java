package tandem.compare.size;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import tandem.catalogue.Catalogue;
import tandem.catalogue.Entry.Effort;
import tandem.catalogue.Entry.Kind;
import tandem.catalogue.Mismatch;
import tandem.compare.Contender;
import tandem.problem.BadInputException;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.run.Cancellation;
import tandem.run.Stopwatch;
import tandem.solver.InternalErrorException;
import tandem.solver.Progress;
import tandem.solver.Settings;
import tandem.solver.Solution;
import tandem.solver.Status;

/**
 * Runs methods on the steps of {@link PoolSizes} under one time limit, and keeps what they prove of the optimum. A bound
 * holds for all smaller steps too, and a schedule for all larger ones.
 */
final class SizeRuns {
    static final double LEAST_SECONDS = 0.2;

    private final SchedulingInstance instance;
    private final PoolSizes sizes;
    private final Rational target;
    private final Settings settings;
    private final Stopwatch clock = new Stopwatch();
    private final NavigableMap<Integer, Rational> lower = new TreeMap<>();
    private final NavigableMap<Integer, Rational> upper = new TreeMap<>();
    private final List<Contender> quickBounds = Catalogue.BOUNDS.defaults(Kind.SCHEDULING).stream()
            .map(Contender::bound)
            .filter(bound -> bound.effort() == Effort.QUICK)
            .toList();

    private int tooFew;
    private int enough;

    SizeRuns(SchedulingInstance instance, PoolSizes sizes, Rational target, Settings settings) {
        this.instance = instance;
        this.sizes = sizes;
        this.target = target;
        this.settings = Cancellation.latched(settings);
        enough = sizes.last() + 1;
    }

    /** Returns the time until some share of the limit is used, which is none after a cancellation. */
    double secondsUntil(double share) {
        return settings.cancelled() ? 0 : share * settings.timeLimit() - clock.seconds();
    }

    /** Returns the last step that is proven too small, or 0. */
    int tooFew() {
        return tooFew;
    }

    /** Returns the first step on which a schedule met the target, or one past the last. */
    int enough() {
        return enough;
    }

    Optional<Rational> lowerBound(int step) {
        return lower.tailMap(step, true).values().stream().max(Comparator.naturalOrder());
    }

    Optional<Rational> upperBound(int step) {
        return upper.headMap(step, true).values().stream().min(Comparator.naturalOrder());
    }

    /** Computes the quick bounds of a step, once. */
    void bound(int step) {
        if (!lower.containsKey(step)) {
            SchedulingInstance sized = sized(step);
            quickBounds.stream()
                    .filter(bound -> secondsUntil(1) > 0 && bound.appliesTo(sized))
                    .forEach(bound -> run(bound, sized, step, secondsUntil(1), progress -> false));
        }
    }

    Solution solve(Contender solver, int step, double seconds) {
        SchedulingInstance sized = sized(step);
        solver.objection().apply(sized).ifPresent(reason -> {
            throw new BadInputException(
                    "on " + sized.machines() + " machines, " + Mismatch.ofSolver(solver.label(), reason, sized));
        });
        return run(solver, sized, step, seconds, progress -> false);
    }

    /** Searches for the optimum of a step only until it is known on which side of the target it lies. */
    void decide(int step, double seconds) {
        Predicate<Progress> decided = progress -> progress.lowerBound()
                        .filter(target::isBelow)
                        .isPresent()
                || progress.objective().filter(value -> !value.isAbove(target)).isPresent();
        run(Contender.named(Contender.DEFAULT, instance), sized(step), step, seconds, decided);
    }

    private SchedulingInstance sized(int step) {
        return instance.withMachines(sizes.at(step));
    }

    private Solution run(
            Contender method, SchedulingInstance sized, int step, double seconds, Predicate<Progress> done) {
        AtomicBoolean stop = new AtomicBoolean();
        Settings own = settings.withTimeLimit(Math.max(LEAST_SECONDS, seconds))
                .withCancellation(() -> stop.get() || settings.cancelled())
                .withListener(progress -> {
                    stop.compareAndSet(false, done.test(progress));
                    settings.listener()
                            .accept(new Progress(
                                    progress.solver() + " on " + sized.machines(),
                                    progress.seconds(),
                                    progress.objective(),
                                    progress.lowerBound()));
                });
        Solution solution = method.run().apply(sized, own);
        solution.lowerBound().ifPresent(value -> {
            lower.merge(step, value, Rational::max);
            tooFew = value.isAbove(target) ? Math.max(tooFew, step) : tooFew;
        });
        if (solution.status() == Status.INFEASIBLE) {
            tooFew = Math.max(tooFew, step);
        }
        solution.upperBound().ifPresent(value -> {
            upper.merge(step, value, Rational::min);
            enough = value.isAbove(target) ? enough : Math.min(enough, step);
        });
        if (tooFew >= enough) {
            throw new InternalErrorException("size: " + sizes.at(tooFew) + " machines are proven too few, but "
                    + sizes.at(enough) + " are enough");
        }
        return solution;
    }
}
