package tandem.study.hunt;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tandem.catalogue.Mismatch;
import tandem.compare.Contender;
import tandem.engine.Parallel;
import tandem.problem.BadInputException;
import tandem.problem.CloudInstance;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.run.Cancellation;
import tandem.run.Stopwatch;
import tandem.solver.Settings;
import tandem.study.Interruption;
import tandem.study.hunt.Finding.Yardstick;

/**
 * Searches for the instance on which a method is furthest from the optimum, or from a bound.
 *
 * <ol>
 *   <li>Try the user's instances, and draw random ones, which give the mean ratio.
 *   <li>Anneal, in rounds of growing length that start in turn from the worst instance so far and from a new one. A
 *       solver's ratio to any verified schedule is at most its true one, so these steps need not wait for proofs.
 *   <li>Shrink what was found, and prove its optimum. A fault ends the first two steps at once.
 * </ol>
 *
 * <p>A run has one thread, and further threads search on their own.
 */
public final class Hunt {
    private static final int SAMPLES = 200;
    private static final double SAMPLING_SHARE = 0.25;
    private static final double SEARCH_SHARE = 0.85;
    private static final double SHRINKING_SHARE = 0.93;
    private static final int FIRST_ROUND = 200;
    private static final int LONGEST_ROUND = 6400;
    private static final double HOTTEST = 0.02;
    private static final double COLDEST = 0.0005;

    /** A solver that is never this far from the optimum may be better than a quick schedule, and needs proofs. */
    private static final Rational CLEARLY_BAD = Rational.of(11, 10);

    /**
     * What to hunt.
     *
     * @param method the solver, whose ratio is raised, or the bound, whose ratio is lowered
     * @param isBound which of the two it is
     * @param against a bound to measure the solver against, in place of the optimum
     */
    public record Target(Contender method, boolean isBound, Optional<Contender> against) {}

    /**
     * How a hunt ended.
     *
     * @param worst the fault, or else the worst ratio; empty if no instance gave either
     * @param tried how many instances were tried before shrinking
     * @param sample the ratios of the random instances
     * @param aboveZero on how many instances the value was above a reference of 0, and so had no ratio
     */
    public record Outcome(Optional<Finding> worst, long tried, DoubleSummaryStatistics sample, long aboveZero) {}

    private final Target target;
    private final SearchSpace space;
    private final double runLimit;
    private final long steps;
    private final Settings settings;
    private final Consumer<Finding> listener;
    private final Evaluator evaluator;
    private final Stopwatch clock = new Stopwatch();
    private final AtomicLong tried = new AtomicLong();
    private final AtomicLong aboveZero = new AtomicLong();
    private final DoubleSummaryStatistics sample = new DoubleSummaryStatistics();
    private volatile Optional<Finding> worst = Optional.empty();

    /**
     * Prepares a hunt within the settings' time limit.
     *
     * @param runLimit the most seconds for one run of the method or of its reference
     * @param steps the most instances to try before shrinking
     * @param listener hears of each new worst finding
     */
    public Hunt(
            Target target,
            SearchSpace space,
            double runLimit,
            long steps,
            Settings settings,
            Consumer<Finding> listener) {
        this.target = target;
        this.space = space;
        this.runLimit = runLimit;
        this.steps = steps;
        this.settings = Cancellation.latched(settings);
        this.listener = listener;
        evaluator = until(SEARCH_SHARE);
        checkApplies(target.method(), target.isBound());
        target.against().ifPresent(bound -> checkApplies(bound, /* isBound= */ true));
    }

    private Evaluator until(double shareOfTime) {
        return new Evaluator(
                target, settings.withTimeLimit(runLimit).withThreads(1).withCancellation(() -> isPast(shareOfTime)));
    }

    /** A method may object to one instance of a family by chance, so several are asked. */
    private void checkApplies(Contender method, boolean isBound) {
        Random random = new Random(settings.seed());
        Instance first = space.example();
        Optional<String> objection = method.objection().apply(first);
        if (objection.isPresent()
                && Stream.generate(() -> space.draw(random)).limit(10).noneMatch(method::appliesTo)) {
            throw new BadInputException(
                    isBound
                            ? Mismatch.ofBound(method.label(), objection.get(), first)
                            : Mismatch.ofSolver(method.label(), objection.get(), first));
        }
    }

    public Outcome run() {
        space.starts().forEach(start -> examine(start, /* quick= */ false));
        Random seeds = new Random(settings.seed());
        List<Runnable> searches = Stream.generate(() -> new Random(seeds.nextLong()))
                .limit(settings.threads())
                .<Runnable>map(random -> () -> search(random))
                .toList();
        Parallel.all(searches, () -> {});
        return new Outcome(
                worst.map(finding -> proven(Shrinker.shrink(finding, until(SHRINKING_SHARE), space))),
                tried.get(),
                sample,
                aboveZero.get());
    }

    /** Returns a finding with its optimum if that can be proven in time, or at least with the best schedule found. */
    private Finding proven(Finding finding) {
        if (finding.yardstick() != Yardstick.UPPER_BOUND) {
            return finding;
        }
        // A run that ends at its own limit keeps its result, and one that is cancelled does not.
        double secondsLeft = Math.max(0.1, settings.timeLimit() - clock.seconds());
        return new Evaluator(target, settings.withTimeLimit(Math.min(runLimit, secondsLeft)))
                .examine(finding.instance(), /* quick= */ false)
                .filter(next -> next.fault().isPresent()
                        || (finding.fault().isEmpty()
                                && !next.isAboveZero()
                                && !evaluator.badness(next).isBelow(evaluator.badness(finding))))
                .orElse(finding);
    }

    private void search(Random random) {
        while (space.hasFamily() && !isOver() && tried.get() < SAMPLES && !isPast(SAMPLING_SHARE)) {
            examine(space.draw(random), /* quick= */ false)
                    .filter(finding -> finding.yardstick() != Yardstick.UPPER_BOUND)
                    .ifPresent(this::addToSample);
        }
        for (int length = FIRST_ROUND; !isOver(); length = Math.min(2 * length, LONGEST_ROUND)) {
            Optional<Finding> known = worst.filter(finding -> finding.fault().isEmpty());
            boolean quick =
                    known.flatMap(Finding::ratio).map(CLEARLY_BAD::isBelow).orElse(true);
            if (known.isPresent()) {
                anneal(known.get().instance(), Math.max(FIRST_ROUND, length / 2), quick, random);
            }
            anneal(space.draw(random), length, quick, random);
        }
    }

    private void anneal(Instance start, int length, boolean quick, Random random) {
        Optional<Finding> current = examine(start, quick);
        for (int step = 0; step < length && current.isPresent() && !isOver(); step++) {
            double temperature = HOTTEST * StrictMath.pow(COLDEST / HOTTEST, (double) step / length);
            double floor = evaluator.badness(current.get()).doubleValue()
                    + temperature * StrictMath.log(1 - random.nextDouble());
            Optional<Finding> next = examine(neighbour(current.get().instance(), random), quick);
            if (next.isPresent() && evaluator.badness(next.get()).doubleValue() >= floor) {
                current = next;
            }
        }
    }

    private Instance neighbour(Instance instance, Random random) {
        return instance instanceof CloudInstance cloud
                ? new CloudMoves(space, cloud, random).neighbour()
                : new ShopMoves(space, (SchedulingInstance) instance, random).neighbour();
    }

    /** Tries an instance, and returns the finding if it is a ratio to go on from. */
    private Optional<Finding> examine(Instance instance, boolean quick) {
        if (isOver()) {
            return Optional.empty();
        }
        tried.incrementAndGet();
        Optional<Finding> finding = evaluator
                .examine(instance, quick)
                .filter(found -> found.fault().isEmpty() || !Interruption.isUnderWay(settings::cancelled));
        if (finding.filter(found -> found.fault().isEmpty() && found.isAboveZero())
                .isPresent()) {
            aboveZero.incrementAndGet();
            return Optional.empty();
        }
        finding.ifPresent(this::keepIfWorst);
        return finding.filter(found -> found.fault().isEmpty());
    }

    private synchronized void keepIfWorst(Finding finding) {
        if (!hasFault()
                && (worst.isEmpty()
                        || finding.fault().isPresent()
                        || evaluator.badness(finding).isAbove(evaluator.badness(worst.get())))) {
            worst = Optional.of(finding);
            listener.accept(finding);
        }
    }

    private synchronized void addToSample(Finding finding) {
        sample.accept(finding.ratio().orElseThrow().doubleValue());
    }

    private boolean hasFault() {
        return worst.flatMap(Finding::fault).isPresent();
    }

    private boolean isOver() {
        return hasFault() || tried.get() >= steps || isPast(SEARCH_SHARE);
    }

    private boolean isPast(double shareOfTime) {
        return settings.cancelled() || clock.seconds() >= shareOfTime * settings.timeLimit();
    }
}
