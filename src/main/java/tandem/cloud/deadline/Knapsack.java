package tandem.cloud.deadline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tandem.cloud.cost.Fleet;
import tandem.cloud.cost.Tolerance;
import tandem.engine.MemoryBudget;
import tandem.problem.Rational;
import tandem.solver.Run;

/**
 * The multiple-choice knapsack problem: one fleet for each job, at the least cost, with a cap on the sum of the
 * makespans. It is solved exactly.
 *
 * <ol>
 *   <li>Find the price of a second at which the jobs, each on its own, just meet the cap. That gives a choice, a lower
 *       bound, and for every other fleet a <em>regret</em> that choosing it adds to the bound.
 *   <li>Take the jobs by their least regret, and try their other fleets on every choice so far. Keep the choices that
 *       none beats in both time and cost, and whose regret is within the gap to the best one.
 * </ol>
 */
final class Knapsack {
    private static final int BISECTIONS = 100;
    private static final double ROUNDING = 1e-13;
    private static final long BYTES_PER_CHOICE = 2_000;
    private static final long MOST_CHOICES = Math.min(1 << 20, MemoryBudget.WHOLE_HEAP.bytes() / BYTES_PER_CHOICE);

    /** A fleet in place of a job's first choice, with what that adds. */
    private record Swap(int job, Fleet fleet, Rational time, Rational cost, double regret) {}

    private record SwapChain(Swap last, @Nullable SwapChain earlier) {}

    /** The first choice after some swaps, with what they add. */
    private record Swapped(
            Rational time,
            Rational cost,
            double regret,
            @Nullable SwapChain trail) {
        Swapped with(Swap swap) {
            return new Swapped(
                    time.plus(swap.time()), cost.plus(swap.cost()), regret + swap.regret(), new SwapChain(swap, trail));
        }
    }

    private final List<List<Fleet>> options;
    private final double[][] seconds;
    private final double[][] costs;
    private final double rate;
    private final List<Fleet> first;
    private final Rational spare;
    private final double margin;
    private Swapped best = new Swapped(Rational.ZERO, Rational.ZERO, 0, null);

    private Knapsack(List<List<Fleet>> options, Rational cap) {
        this.options = options;
        seconds = table(options, Fleet::makespan);
        costs = table(options, Fleet::cost);
        rate = rate(Tolerance.below(cap.doubleValue()));
        first = IntStream.range(0, options.size())
                .mapToObj(job -> options.get(job).get(pick(job, rate)))
                .toList();
        spare = cap.minus(Fleet.total(first, Fleet::makespan));
        double dearest = Arrays.stream(costs).mapToDouble(row -> row[0]).sum();
        margin = ROUNDING * (dearest + rate * cap.doubleValue());
    }

    /** Solves for frontiers, each by rising makespan, whose fastest fleets together meet the cap. */
    static Selection solve(List<List<Fleet>> options, Rational cap, Run run) {
        Knapsack knapsack = new Knapsack(options, cap);
        boolean complete = knapsack.improve(run);
        List<Fleet> chosen = new ArrayList<>(knapsack.first);
        for (SwapChain trail = knapsack.best.trail(); trail != null; trail = trail.earlier()) {
            chosen.set(trail.last().job(), trail.last().fleet());
        }
        Rational cost = Fleet.total(chosen, Fleet::cost);
        return new Selection(chosen, complete ? cost : Tolerance.safeBound(cost.doubleValue() - knapsack.gap()));
    }

    private static double[][] table(List<List<Fleet>> options, Function<Fleet, Rational> figure) {
        return options.stream()
                .map(fleets -> fleets.stream()
                        .map(figure)
                        .mapToDouble(Rational::doubleValue)
                        .toArray())
                .toArray(double[][]::new);
    }

    /** Returns about the least price of a second at which the choices meet a cap, or at which all are the fastest. */
    private double rate(double cap) {
        double low = 1e-100;
        double high = 1e100;
        for (int step = 0; step < BISECTIONS; step++) {
            double middle = Math.sqrt(low * high);
            int[] picks = IntStream.range(0, costs.length)
                    .map(job -> pick(job, middle))
                    .toArray();
            double total = IntStream.range(0, picks.length)
                    .mapToDouble(job -> seconds[job][picks[job]])
                    .sum();
            if (total <= cap || Arrays.stream(picks).allMatch(pick -> pick == 0)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return high;
    }

    private int pick(int job, double perSecond) {
        int pick = 0;
        for (int option = 1; option < costs[job].length; option++) {
            if (value(job, option, perSecond) < value(job, pick, perSecond)) {
                pick = option;
            }
        }
        return pick;
    }

    private double value(int job, int option, double perSecond) {
        return costs[job][option] + perSecond * seconds[job][option];
    }

    /** Returns the most regret that a choice can have and still beat the best. */
    private double gap() {
        return best.cost().doubleValue() + rate * spare.doubleValue() + margin;
    }

    private boolean improve(Run run) {
        List<List<Swap>> jobs = IntStream.range(0, options.size())
                .mapToObj(this::swaps)
                .filter(swaps -> !swaps.isEmpty())
                .sorted(Comparator.comparingDouble(swaps -> swaps.get(0).regret()))
                .toList();
        List<Swapped> choices = List.of(best);
        for (List<Swap> swaps : jobs) {
            double room = gap() - swaps.get(0).regret();
            List<Swapped> open =
                    choices.stream().filter(choice -> choice.regret() <= room).toList();
            choices = open;
            for (Swap swap : swaps) {
                double left = gap() - swap.regret();
                if (left < 0) {
                    break;
                }
                if (run.stopped() || choices.size() > MOST_CHOICES) {
                    return false;
                }
                choices = merge(
                        choices,
                        open.stream()
                                .filter(choice -> choice.regret() <= left)
                                .map(choice -> choice.with(swap))
                                .toList());
            }
        }
        return true;
    }

    /** Returns a job's other fleets that are within the gap, by rising regret. */
    private List<Swap> swaps(int job) {
        int chosen = pick(job, rate);
        Fleet old = first.get(job);
        double gap = gap();
        List<Swap> swaps = new ArrayList<>();
        for (int option = 0; option < costs[job].length; option++) {
            double regret = value(job, option, rate) - value(job, chosen, rate);
            Fleet fleet = options.get(job).get(option);
            if (option != chosen && regret <= gap) {
                swaps.add(new Swap(
                        job,
                        fleet,
                        fleet.makespan().minus(old.makespan()),
                        fleet.cost().minus(old.cost()),
                        regret));
            }
        }
        swaps.sort(Comparator.comparingDouble(Swap::regret));
        return swaps;
    }

    /** Merges two lists that are sorted by time, drops the beaten choices, and notes a new best. */
    private List<Swapped> merge(List<Swapped> some, List<Swapped> others) {
        List<Swapped> all = new ArrayList<>(some);
        all.addAll(others);
        all.sort(Comparator.comparing(Swapped::time).thenComparing(Swapped::cost));
        List<Swapped> kept = new ArrayList<>();
        for (Swapped choice : all) {
            if (kept.isEmpty()
                    || choice.cost().isBelow(kept.get(kept.size() - 1).cost())) {
                kept.add(choice);
                if (choice.cost().isBelow(best.cost()) && !choice.time().isAbove(spare)) {
                    best = choice;
                }
            }
        }
        return kept;
    }
}
