package tandem.bound.decomposition;

import java.util.List;
import java.util.function.Consumer;
import tandem.engine.FixedPoint;
import tandem.engine.Parallel;
import tandem.problem.Stage;
import tandem.solver.Run;

/**
 * Block-coordinate ascent on the smoothed dual, with Nesterov's momentum. A job takes one placement a stage, so the
 * machines of a stage can {@linkplain MachineSubproblem#average average} side by side.
 */
final class MarginalAveraging {
    private static final double MOST_MOMENTUM = 0.9;

    /** The share of its probability that a placement keeps for the next choice of ng-sets, so that they change little. */
    private static final double KEPT_PROBABILITY = 0.7;

    private final Run run;
    private final JobSubproblems jobs;
    private final List<Machine> machines;
    private Softmin min = Softmin.EXACT;
    private int sweeps;

    /** Starts from the placements' multipliers, with machines that remember nothing. */
    MarginalAveraging(Run run, List<Placements> placements) {
        this.run = run;
        jobs = new JobSubproblems(placements);
        machines = placements.stream().map(Machine::new).toList();
    }

    /** Returns about how much memory the graphs take. */
    long bytes() {
        return machines.stream()
                .mapToLong(machine -> machine.subproblem.bytes())
                .sum();
    }

    /** Builds the machines anew with ng-sets of a size, which the placements of less than some regret carry along. */
    void remember(int size, double mostRegret) {
        inParallel(machines, machine -> machine.remember(size, mostRegret));
    }

    /** Sets the temperature, and drops the momentum. */
    void cool(double temperature) {
        min = new Softmin(temperature);
        sweeps = 0;
    }

    void sweep() {
        double momentum = Math.min(MOST_MOMENTUM, sweeps / (sweeps + 3.0));
        sweeps++;
        machines.forEach(machine -> machine.extrapolate(momentum));
        for (Stage stage : Stage.values()) {
            jobs.solve(min);
            inParallel(
                    machines.stream()
                            .filter(each -> each.placements.stage == stage)
                            .toList(),
                    Machine::average);
        }
    }

    /** Returns the exact bound of the multipliers as a length: what the jobs pay, less what the machines earn. */
    long bound() {
        return jobs.solve(Softmin.EXACT)
                - machines.stream()
                        .mapToLong(machine -> machine.subproblem.solve(Softmin.EXACT))
                        .sum();
    }

    private void inParallel(List<Machine> some, Consumer<Machine> work) {
        Parallel.forEach(run, some.size(), place -> work.accept(some.get(place)));
    }

    /** A machine's subproblem, with what the ascent has learnt about its placements. */
    private final class Machine {
        private final Placements placements;
        private final long[] previous;
        private final long[] regrets;
        private final double[] probabilities;
        private final boolean[] remembering;
        private MachineSubproblem subproblem;

        Machine(Placements placements) {
            this.placements = placements;
            previous = new long[placements.occupying()];
            regrets = new long[previous.length];
            probabilities = new double[previous.length];
            remembering = new boolean[previous.length];
            subproblem = withSets(new int[placements.lastTick + 1][0]);
        }

        private MachineSubproblem withSets(int[][] ngSets) {
            return new MachineSubproblem(placements, new NgGraph(placements, ngSets, each -> remembering[each]));
        }

        void remember(int size, double mostRegret) {
            for (int each = 0; each < regrets.length; each++) {
                remembering[each] |= regrets[each] < mostRegret;
                probabilities[each] =
                        Math.max(KEPT_PROBABILITY * probabilities[each], Math.exp(-regrets[each] / min.temperature));
            }
            subproblem = withSets(NgSets.of(placements, probabilities, size));
        }

        void extrapolate(double momentum) {
            for (int each = 0; each < previous.length; each++) {
                long last = placements.multiplier[each];
                placements.multiplier[each] = FixedPoint.clampPrice(last + momentum * (last - previous[each]));
                previous[each] = last;
            }
        }

        void average() {
            subproblem.average(min, each -> jobs.regret(placements, each), regrets);
        }
    }
}
