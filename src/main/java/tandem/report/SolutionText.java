package tandem.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import tandem.format.solution.SolutionWriter;
import tandem.problem.Allocation;
import tandem.problem.CloudInstance;
import tandem.problem.Instance;
import tandem.problem.Piece;
import tandem.problem.Plan;
import tandem.problem.Rational;
import tandem.problem.Schedule;
import tandem.problem.SchedulingInstance;
import tandem.problem.Stage;
import tandem.shop.Volumes;
import tandem.solver.Claim;
import tandem.solver.Conflict;
import tandem.solver.Explanation;
import tandem.solver.Solution;
import tandem.solver.Status;
import tandem.text.Figures;
import tandem.text.TextTable;
import tandem.verify.JobFigures;
import tandem.verify.PlanFigures;

/** A solution as {@code solve} prints it. */
public final class SolutionText {
    /** A longer listing would push the result off the screen. */
    private static final int ROWS_SHOWN = 60;

    private SolutionText() {}

    public static List<String> lines(
            Instance instance, Solution solution, Optional<Explanation> explanation, boolean inFull) {
        List<String> lines = new ArrayList<>(List.of(
                Wording.headline(instance),
                summary(instance, solution) + " (" + Figures.seconds(solution.seconds()) + " s)"));
        solution.guarantee()
                .ifPresent(guarantee -> lines.add("Guaranteed to be at most " + Wording.cap(guarantee.ratio())
                        + " × the " + guarantee.against().key() + " optimum."));
        solution.notes()
                .forEach(note -> lines.addAll(((solution.fallback() ? "Fallback: " : "Note: ") + note)
                        .lines()
                        .toList()));
        solution.claim().flatMap(Claim::refutation).ifPresent(reason -> lines.add("Refuted: " + reason));
        lines.addAll(Wording.violations(solution.violations()));
        solution.details()
                .forEach((key, value) -> lines.add(
                        "  " + key + ": " + (value instanceof Rational number ? Wording.value(number) : value)));
        int most = inFull ? Integer.MAX_VALUE : ROWS_SHOWN;
        if (instance instanceof SchedulingInstance shop) {
            solution.conflict().ifPresent(conflict -> addConflict(lines, shop, conflict, most));
        }
        if (instance instanceof CloudInstance cloud) {
            solution.allocation()
                    .ifPresent(
                            allocation -> addPlans(lines, allocation, SolutionWriter.figures(cloud, solution), most));
        } else if (explanation.isEmpty()) {
            solution.schedule().ifPresent(schedule -> addSchedule(lines, schedule, most));
            addLateness(lines, SolutionWriter.lateness(instance, solution), most);
        }
        explanation.ifPresent(account -> {
            TextTable table = new TextTable(account.columns());
            account.rows().forEach(table::row);
            add(lines, table, account.rows().size(), Integer.MAX_VALUE, "row");
        });
        return lines;
    }

    /** Returns the solver, status, value and gap in a line. */
    public static String summary(Instance instance, Solution solution) {
        StringJoiner line = new StringJoiner(", ", solution.solver() + ": ", "");
        line.add(solution.status().key());
        solution.objective().ifPresent(value -> line.add(Wording.objective(instance) + " " + Wording.value(value)));
        Wording.augmentation(solution.answer()).ifPresent(how -> line.add("augmented: " + how));
        if (solution.status() != Status.OPTIMAL) {
            solution.lowerBound().ifPresent(value -> line.add("lower bound " + Wording.bound(value)));
            Wording.gap(solution.lowerBound(), solution.upperBound()).ifPresent(gap -> line.add("gap " + gap));
        }
        solution.claim().map(ClaimWording::brief).ifPresent(line::add);
        return line.toString();
    }

    private static void addConflict(List<String> lines, SchedulingInstance shop, Conflict conflict, int most) {
        int count = conflict.jobs().size();
        if (count == 1) {
            lines.add("This job cannot meet its deadline, even with the machines to itself.");
        } else {
            lines.add("These " + Figures.count(count, "job")
                    + " cannot all meet their deadlines, even with the machines to themselves.");
            lines.add(
                    conflict.minimal()
                            ? "Without any one of them, the others can."
                            : "The search for fewer such jobs was stopped; a higher --time-limit may leave some out.");
        }
        Set<String> ids = Set.copyOf(conflict.jobs());
        TextTable table = new TextTable("job", "release", "map work", "shuffle", "reduce work", "deadline");
        shop.jobs().stream()
                .filter(job -> ids.contains(job.id()))
                .limit(most)
                .forEach(job -> table.row(
                        job.id(),
                        job.release().toString(),
                        Volumes.of(job, List.of(Stage.MAP)).toString(),
                        job.shuffle().toString(),
                        Volumes.of(job, List.of(Stage.REDUCE)).toString(),
                        orDash(job.deadline())));
        add(lines, table, count, most, "job");
    }

    private static void addLateness(List<String> lines, List<JobFigures> jobs, int most) {
        List<JobFigures> due =
                jobs.stream().filter(each -> each.job().due().isPresent()).toList();
        if (jobs.size() <= most) {
            TextTable table = new TextTable("job", "end", "due", "tardiness", "deadline");
            jobs.stream()
                    .sorted(Comparator.comparing(JobFigures::end))
                    .forEach(each -> table.row(
                            each.job().id(),
                            each.end().toString(),
                            orDash(each.job().due()),
                            orDash(each.job().due().map(unused -> each.tardiness())),
                            orDash(each.job().deadline())));
            add(lines, table, jobs.size(), most, "job");
        }
        if (!due.isEmpty()) {
            lines.add("Late: "
                    + due.stream().filter(each -> each.tardiness().signum() > 0).count() + " of "
                    + Figures.count(due.size(), "job") + " with a due date.");
        }
    }

    private static String orDash(Optional<Rational> time) {
        return time.map(Rational::toString).orElse("-");
    }

    private static void addSchedule(List<String> lines, Schedule schedule, int most) {
        if (schedule.pieces().size() > most) {
            lines.add("The schedule has " + Figures.count(schedule.pieces().size(), "piece")
                    + ": -o FILE saves it, and --verbose lists it.");
            return;
        }
        TextTable table = new TextTable("job", "stage", "task", "machine", "start", "end");
        schedule.pieces().stream()
                .sorted(Comparator.comparing(Piece::start)
                        .thenComparing(Piece::stage)
                        .thenComparingInt(Piece::machine))
                .forEach(piece -> table.row(
                        piece.job(),
                        piece.stage().key(),
                        Integer.toString(piece.task()),
                        Integer.toString(piece.machine()),
                        piece.start().toString(),
                        piece.end().toString()));
        add(lines, table, schedule.pieces().size(), most, "piece");
    }

    private static void addPlans(List<String> lines, Allocation allocation, List<PlanFigures> figures, int most) {
        TextTable plans = new TextTable("job", "makespan", "cost", "mappers", "reducers", "fleet");
        for (int index = 0; index < Math.min(most, figures.size()); index++) {
            Plan plan = allocation.plans().get(index);
            plans.row(
                    plan.job(),
                    Wording.value(figures.get(index).makespan()),
                    Wording.value(figures.get(index).cost()),
                    Long.toString(
                            plan.vms().stream().mapToLong(Plan.Group::maps).sum()),
                    Long.toString(
                            plan.vms().stream().mapToLong(Plan.Group::reduces).sum()),
                    plan.fleet());
        }
        add(lines, plans, figures.size(), most, "plan");
        TextTable unplanned =
                new TextTable("no plan for", "shortest deadline within its budget", "least budget for its deadline");
        allocation.unplanned().stream()
                .limit(most)
                .forEach(job -> unplanned.row(
                        job.job(),
                        job.shortestDeadline().map(Wording::cap).orElse("none"),
                        job.leastBudget().map(Wording::cap).orElse("none")));
        add(lines, unplanned, allocation.unplanned().size(), most, "job");
    }

    private static void add(List<String> lines, TextTable table, int rows, int most, String noun) {
        if (rows > 0) {
            lines.add("");
            lines.addAll(table.lines());
        }
        if (rows > most) {
            lines.add("... of " + Figures.count(rows, noun) + ": -o FILE saves them all, and --verbose lists them.");
        }
    }
}
