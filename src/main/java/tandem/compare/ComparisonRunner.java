package tandem.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tandem.catalogue.Catalogue;
import tandem.catalogue.Entry.Effort;
import tandem.catalogue.Entry.Kind;
import tandem.catalogue.Method;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.run.Stopwatch;
import tandem.shop.Volumes;
import tandem.solver.Comparison;
import tandem.solver.Settings;
import tandem.solver.Solution;
import tandem.solver.Solver;
import tandem.solver.Status;

/**
 * One comparison under one time limit. The quick methods run first, the slow ones share a small part of the time, the
 * ones asked for by name get fair shares of the rest, and {@code exact} gets all that is left, starting from the best
 * answer so far. If it ends early, those that got too little time for any result have another turn.
 */
public final class ComparisonRunner {
    private static final double QUICK_SHARE = 0.7;
    private static final double SLOW_SHARE = 0.2;
    private static final double LEAST_SECONDS = 0.2;

    /** Loading native code alone can use up a shorter share. */
    private static final double FAIR_SECONDS = 2;

    /** A slow method takes about this long to build one schedule and have it verified, and cannot be cut short in that. */
    private static final double LEAST_SECONDS_PER_TASK = 1e-5;

    /** The solver that goes first, since on a huge instance there may be time for one schedule only. */
    private static final String QUICKEST = "spt";

    /** The one that follows it on a large instance, since it is by far the best of the quick ones where jobs queue up. */
    private static final String BEST_QUEUE = "srpt";

    private final Instance instance;
    private final Settings settings;
    private final Stopwatch clock = new Stopwatch();
    private final List<Comparison.Row> rows = new ArrayList<>();
    private final List<Comparison.BoundValue> bounds = new ArrayList<>();
    private final List<Comparison.Skipped> skipped = new ArrayList<>();
    private final List<Turn> starved = new ArrayList<>();
    private boolean boundProvedInfeasible;

    /** Which solvers take part without being named. */
    public enum Unnamed {
        NONE,
        HEURISTICS,
        ALL
    }

    private enum TurnKind {
        /** A solver or file that the user asked for, which gets its row whatever the clock says. */
        NAMED,
        /** A bound that the user asked for. */
        NAMED_BOUND,
        SOLVER,
        BOUND;

        boolean isBound() {
            return this == BOUND || this == NAMED_BOUND;
        }

        boolean isNamed() {
            return this == NAMED || this == NAMED_BOUND;
        }
    }

    private record Turn(Contender contender, TurnKind kind) {
        /** Solvers and bounds are skipped into one list, where a name that both have would mean the solver. */
        String skippedAs() {
            String label = contender.label();
            return kind.isBound() && Catalogue.SOLVERS.has(label) ? label + " (bound)" : label;
        }
    }

    public ComparisonRunner(Instance instance, Settings settings) {
        this.instance = instance;
        this.settings = settings;
    }

    public Comparison compare(List<Contender> chosen, List<Contender> chosenBounds, Unnamed others) {
        List<Contender> named = new ArrayList<>(chosen);
        Contender exact = named.stream()
                .filter(each -> each.label().equals(Contender.DEFAULT))
                .findFirst()
                .orElseGet(() -> Contender.named(Contender.DEFAULT, instance));
        named.remove(exact);
        List<Turn> solvers = turns(unnamed(others, named), TurnKind.SOLVER);
        // Bounds lead: on a huge instance the heuristics could use up the time, and leave nothing to measure them by.
        List<Turn> background = new ArrayList<>(turns(otherBounds(instance, chosenBounds), TurnKind.BOUND));
        solvers.stream().sorted(Comparator.comparing(this::precedence)).forEach(background::add);
        List<Turn> asked = new ArrayList<>(turns(named, TurnKind.NAMED));
        asked.addAll(turns(chosenBounds, TurnKind.NAMED_BOUND));

        runQuick(Stream.concat(asked.stream(), background.stream()).toList());
        // The slow bounds steer by the best answer, so they follow the slow solvers.
        shareAmongUnnamed(withEffort(background, Effort.SLOW).stream()
                .sorted(Comparator.comparing(Turn::kind))
                .toList());
        share(
                Stream.of(
                                withEffort(asked, Effort.SLOW),
                                withEffort(asked, Effort.EXACT),
                                withEffort(background, Effort.EXACT))
                        .flatMap(List::stream)
                        .toList(),
                secondsLeft(),
                1);
        runExact(exact);
        retryStarved();
        return result();
    }

    /** Computes bounds alone, unless one of them is a claim, which {@code exact} then tries to refute. */
    public Comparison bounds(List<Contender> chosen) {
        List<Turn> turns = new ArrayList<>();
        chosen.forEach(
                each -> turns.addAll(turns(List.of(each), each.outside() ? TurnKind.NAMED_BOUND : TurnKind.BOUND)));
        boolean claims = chosen.stream().anyMatch(Contender::outside);
        runQuick(turns);
        share(withEffort(turns, Effort.SLOW), secondsLeft(), claims ? 1 : 0);
        if (bounds.stream().anyMatch(Comparison.BoundValue::claimed)) {
            runExact(Contender.named(Contender.DEFAULT, instance));
        }
        retryStarved();
        return result();
    }

    /** Returns the catalogue's bounds for an instance, less those of the same name as a chosen one. */
    public static List<Contender> otherBounds(Instance instance, List<Contender> chosen) {
        return Catalogue.BOUNDS.defaults(Kind.of(instance)).stream()
                .map(Contender::bound)
                .filter(each -> chosen.stream().noneMatch(other -> other.label().equals(each.label())))
                .toList();
    }

    private int precedence(Turn turn) {
        String label = turn.contender().label();
        if (label.equals(QUICKEST)) {
            return 0;
        }
        return label.equals(BEST_QUEUE) && leastUsefulSeconds() > LEAST_SECONDS ? 1 : 2;
    }

    private double leastUsefulSeconds() {
        return instance instanceof SchedulingInstance scheduling
                ? LEAST_SECONDS_PER_TASK * Volumes.listedTasks(scheduling)
                : 0;
    }

    /** Shares that are too short for the instance would overrun without a result, so {@code exact} gets that time. */
    private void shareAmongUnnamed(List<Turn> turns) {
        double seconds = SLOW_SHARE * settings.timeLimit();
        if (leastUsefulSeconds() <= Math.max(LEAST_SECONDS, seconds / Math.max(1, turns.size()))) {
            share(turns, seconds, 0);
            return;
        }
        turns.forEach(turn ->
                skip(turn, "its share of the time is too short for so many tasks; name it, or raise --time-limit"));
        starved.addAll(turns);
    }

    private void runExact(Contender exact) {
        rows.add(0, new Comparison.Row(exact.run().apply(instance, fromBest(limited(secondsLeft()))), false));
    }

    private List<Contender> unnamed(Unnamed others, List<Contender> named) {
        List<Contender> taking = new ArrayList<>();
        for (Method<Solver> method :
                others != Unnamed.NONE ? Catalogue.SOLVERS.defaults(Kind.of(instance)) : List.<Method<Solver>>of()) {
            Contender contender = Contender.solver(method);
            if (contender.label().equals(Contender.DEFAULT)
                    || named.stream().anyMatch(each -> each.label().equals(contender.label()))) {
                continue;
            }
            if (contender.effort() == Effort.EXACT && others != Unnamed.ALL) {
                skip(
                        new Turn(contender, TurnKind.SOLVER),
                        contender
                                .objection()
                                .apply(instance)
                                .orElse("other exact solvers run only when named, or with --all"));
            } else {
                taking.add(contender);
            }
        }
        return taking;
    }

    private List<Turn> turns(List<Contender> contenders, TurnKind kind) {
        List<Turn> turns = new ArrayList<>();
        for (Contender contender : contenders) {
            Turn turn = new Turn(contender, kind);
            contender.objection().apply(instance).ifPresentOrElse(reason -> skip(turn, reason), () -> turns.add(turn));
        }
        return turns;
    }

    private static List<Turn> withEffort(List<Turn> turns, Effort effort) {
        return turns.stream()
                .filter(turn -> turn.contender().effort() == effort)
                .toList();
    }

    private void runQuick(List<Turn> turns) {
        for (Turn turn : withEffort(turns, Effort.QUICK)) {
            double seconds = secondsLeft() - (1 - QUICK_SHARE) * settings.timeLimit();
            // A submitted file is already judged, so it is shown even after Ctrl-C.
            if (turn.contender().outside() || inTime(turn, seconds)) {
                take(turn, seconds);
            }
        }
    }

    /** Gives each turn an equal share of what is left of some seconds, keeping back some shares for later. */
    private void share(List<Turn> turns, double seconds, int sharesKept) {
        double leftAtEnd = Math.max(0, secondsLeft() - seconds);
        for (int index = 0; index < turns.size(); index++) {
            double own = (secondsLeft() - leftAtEnd) / (turns.size() - index + sharesKept);
            if (inTime(turns.get(index), own)) {
                take(turns.get(index), own);
            }
        }
    }

    private void retryStarved() {
        for (Turn turn : List.copyOf(starved)) {
            if (secondsLeft() > LEAST_SECONDS && !settings.cancelled()) {
                skipped.removeIf(each -> each.method().equals(turn.skippedAs()));
                take(turn, Math.min(secondsLeft(), FAIR_SECONDS));
            }
        }
    }

    private boolean inTime(Turn turn, double seconds) {
        if (settings.cancelled() || (seconds <= 0 && !turn.kind().isNamed())) {
            skip(turn, settings.cancelled() ? "interrupted" : "no time left; raise --time-limit");
            starved.add(turn);
            return false;
        }
        return true;
    }

    private void take(Turn turn, double seconds) {
        Contender contender = turn.contender();
        // Bounds steer by the best answer. Solvers do not get it, or their rows would not be their own.
        if (turn.kind().isBound()) {
            Solution result = contender.run().apply(instance, fromBest(limited(seconds)));
            addBound(turn, result);
            if (!contender.outside() && result.lowerBound().isEmpty() && seconds < FAIR_SECONDS) {
                starved.add(turn);
            }
        } else {
            rows.add(new Comparison.Row(contender.run().apply(instance, limited(seconds)), contender.outside()));
        }
    }

    private void addBound(Turn turn, Solution result) {
        boundProvedInfeasible |= result.status() == Status.INFEASIBLE;
        Optional<Rational> value = result.lowerBound()
                .or(() -> result.claim()
                        .flatMap(claim -> claim.infeasible() ? Optional.of(Rational.ZERO) : claim.lowerBound()));
        if (turn.contender().outside() && result.status() == Status.ERROR) {
            skipped.add(new Comparison.Skipped(turn.skippedAs(), String.join("\n", result.notes()), true));
        } else if (value.isPresent()) {
            bounds.add(new Comparison.BoundValue(
                    result.solver(),
                    value.get(),
                    result.seconds(),
                    result.cutShort(),
                    result.claim(),
                    result.details(),
                    result.notes()));
        } else if (result.status() == Status.INFEASIBLE) {
            skip(turn, "the instance is infeasible");
        } else {
            skip(turn, result.notes().stream().findFirst().orElse("no value within its share of the time"));
        }
    }

    private void skip(Turn turn, String reason) {
        skipped.add(new Comparison.Skipped(turn.skippedAs(), reason));
    }

    private Settings limited(double seconds) {
        return settings.withTimeLimit(Math.max(seconds, LEAST_SECONDS));
    }

    private Settings fromBest(Settings base) {
        return soFar().best().flatMap(Solution::answer).map(base::withStart).orElse(base);
    }

    private double secondsLeft() {
        return settings.timeLimit() - clock.seconds();
    }

    private Comparison soFar() {
        boolean infeasible = boundProvedInfeasible
                || rows.stream().anyMatch(row -> row.solution().status() == Status.INFEASIBLE);
        return new Comparison(instance, rows, bounds, skipped, infeasible);
    }

    private Comparison result() {
        return ComparisonCheck.check(soFar());
    }
}
