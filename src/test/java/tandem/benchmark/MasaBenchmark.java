package tandem.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tandem.cloud.Planner;
import tandem.cloud.masa.NonSla;
import tandem.generate.CloudWorkload;
import tandem.generate.CloudWorkload.BudgetLevel;
import tandem.generate.CloudWorkload.Deadline;
import tandem.generate.CloudWorkload.VmTypes;
import tandem.problem.Allocation;
import tandem.problem.CloudInstance;
import tandem.problem.CloudJob;
import tandem.problem.Rational;
import tandem.run.Runner;
import tandem.solver.Settings;
import tandem.solver.Solver;
import tandem.verify.PlanFigures;

/**
 * The MASA paper's five experiments, beside its claims. It runs the instances of instances/cloud/masa-experiments.yaml,
 * and then the other readings of the paper's VM types. The figures do not depend on the machine.
 */
public final class MasaBenchmark {
    private static final int SEEDS = 5;
    private static final Settings SETTINGS = Settings.defaults().withThreads(1).withTimeLimit(60);

    /** Sums over the jobs that MASA planned. */
    private static final class Totals {
        double cost;
        double makespan;

        void add(PlanFigures figures) {
            cost += figures.cost().doubleValue();
            makespan += figures.makespan().doubleValue();
        }
    }

    private MasaBenchmark() {}

    public static void main(String[] args) {
        System.out.println("| Experiment | Jobs that fit | NonSLA misses | Cost saved | Makespan saved |"
                + " Over exhaustive | Worst job |");
        System.out.println("|---|--:|--:|--:|--:|--:|--:|");
        System.out.println("| The paper's claim | | | 25 to 50% | 25% | up to 10% | |");
        Rational two = Rational.of(2);
        for (int jobs : new int[] {5, 10, 20}) {
            row(jobs + " requests", jobs, two, Deadline.MEDIUM, BudgetLevel.MEDIUM, VmTypes.PAPER);
        }
        for (String ratio : List.of("1.5", "2.5")) {
            row("MIPS ratio " + ratio, 10, Rational.parse(ratio), Deadline.MEDIUM, BudgetLevel.MEDIUM, VmTypes.PAPER);
        }
        for (Deadline level : List.of(Deadline.TIGHT, Deadline.RELAXED)) {
            row("Deadline " + name(level), 10, two, level, BudgetLevel.MEDIUM, VmTypes.PAPER);
        }
        for (BudgetLevel level : List.of(BudgetLevel.LOW, BudgetLevel.HIGH)) {
            row("Budget " + name(level), 10, two, Deadline.MEDIUM, level, VmTypes.PAPER);
        }
        for (Deadline levels : List.of(Deadline.RMT, Deadline.MTR, Deadline.TRM)) {
            row("Deadlines by size, " + name(levels), 10, two, levels, BudgetLevel.MEDIUM, VmTypes.PAPER);
        }
        for (VmTypes catalogue : List.of(VmTypes.TABLE, VmTypes.EQUAL_SLOTS)) {
            for (Deadline level : List.of(Deadline.MEDIUM, Deadline.TIGHT)) {
                row(
                        "Catalogue " + name(catalogue) + ", deadline " + name(level),
                        10,
                        two,
                        level,
                        BudgetLevel.MEDIUM,
                        catalogue);
            }
        }
    }

    private static String name(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static void row(
            String label, int jobs, Rational ratio, Deadline deadline, BudgetLevel budget, VmTypes catalogue) {
        CloudWorkload workload = new CloudWorkload(jobs, CloudWorkload.Size.MIXED, ratio, deadline, budget, catalogue);
        Totals masa = new Totals();
        Totals baseline = new Totals();
        Totals optimum = new Totals();
        int fit = 0;
        int misses = 0;
        double worst = 0;
        for (int seed = 1; seed <= SEEDS; seed++) {
            CloudInstance instance = workload.generate(label, seed);
            Map<String, PlanFigures> byMasa = plans(Planner.masa(), instance);
            Map<String, PlanFigures> byBaseline = plans(new NonSla(Optional.empty()), instance);
            Map<String, PlanFigures> best = plans(Planner.exhaustive(), instance);
            fit += best.size();
            for (CloudJob job : instance.jobs()) {
                PlanFigures own = byMasa.get(job.id());
                if (own != null) {
                    masa.add(own);
                    baseline.add(byBaseline.get(job.id()));
                    optimum.add(best.get(job.id()));
                    misses += misses(job, byBaseline.get(job.id())) ? 1 : 0;
                    worst = Math.max(
                            worst,
                            own.cost().dividedBy(best.get(job.id()).cost()).doubleValue() - 1);
                }
            }
        }
        System.out.printf(
                Locale.ROOT,
                "| %s | %d of %d | %d | %.0f%% | %.0f%% | %.1f%% | %.1f%% |%n",
                label,
                fit,
                SEEDS * jobs,
                misses,
                100 * (1 - masa.cost / baseline.cost),
                100 * (1 - masa.makespan / baseline.makespan),
                100 * (masa.cost / optimum.cost - 1),
                100 * worst);
    }

    private static boolean misses(CloudJob job, PlanFigures figures) {
        return figures.makespan().isAbove(job.deadline().orElseThrow())
                || figures.cost().isAbove(job.budget().orElseThrow());
    }

    private static Map<String, PlanFigures> plans(Solver solver, CloudInstance instance) {
        Allocation allocation =
                Runner.solve("solver", solver, instance, SETTINGS).allocation().orElseThrow();
        List<PlanFigures> figures = PlanFigures.of(instance, allocation);
        return IntStream.range(0, figures.size())
                .boxed()
                .collect(Collectors.toMap(index -> allocation.plans().get(index).job(), figures::get));
    }
}
