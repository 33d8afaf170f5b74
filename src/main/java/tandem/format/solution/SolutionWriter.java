package tandem.format.solution;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.format.Version;
import tandem.format.instance.InstanceHash;
import tandem.format.instance.InstanceWriter;
import tandem.format.options.Caveats;
import tandem.problem.Allocation;
import tandem.problem.CloudInstance;
import tandem.problem.Instance;
import tandem.problem.Job;
import tandem.problem.Piece;
import tandem.problem.Plan;
import tandem.problem.Rational;
import tandem.problem.Schedule;
import tandem.problem.SchedulingInstance;
import tandem.problem.Violation;
import tandem.solver.Explanation;
import tandem.solver.Solution;
import tandem.verify.JobFigures;
import tandem.verify.PlanFigures;
import tandem.verify.Verifier;

/** The solution format. Figures of a plan are the verifier's, never a solver's. */
public final class SolutionWriter {

    private SolutionWriter() {}

    /** Writes a solution. It holds no timing, so a repeatable run gives the same bytes. */
    public static void write(Instance instance, Solution solution, Optional<Explanation> explanation, Appendable out)
            throws IOException {
        write(instance, solution, explanation, Caveats.NONE, out);
    }

    /** The same, with what the solution rests on. */
    public static void write(
            Instance instance, Solution solution, Optional<Explanation> explanation, Caveats caveats, Appendable out)
            throws IOException {
        JsonObject document = JsonObject.of("version", Version.of(solution))
                .with("instance", instance.name())
                .with("instanceHash", InstanceHash.of(instance))
                .with("solver", solution.solver())
                .with("status", solution.status().key())
                .with("objective", solution.objective())
                .with("lowerBound", solution.lowerBound());
        solution.guarantee().ifPresent(guarantee -> {
            document.put("guarantee", guarantee.ratio());
            document.put("guaranteeAgainst", guarantee.against().key());
        });
        if (solution.fallback()) {
            document.put("fallback", true);
        }
        if (solution.claim().isPresent()) {
            document.putAll(ClaimFields.of(solution.claim()));
        }
        solution.conflict().ifPresent(conflict -> {
            document.put("conflict", conflict.jobs());
            document.put("conflictMinimal", conflict.minimal());
        });
        caveats.putIn(document);
        putUnlessEmpty(document, "notes", solution.notes());
        putUnlessEmpty(document, "violations", violations(solution.violations()));
        if (!solution.details().isEmpty()) {
            document.put("details", solution.details());
        }
        explanation.ifPresent(table -> document.put(
                "explanation", JsonObject.of("columns", table.columns()).with("rows", table.rows())));
        if (instance instanceof CloudInstance cloud) {
            putPlans(document, cloud, solution);
        } else {
            List<JobFigures> lateness = lateness(instance, solution);
            if (!lateness.isEmpty()) {
                document.put("lateness", JsonOut.each(lateness, SolutionWriter::timedJob));
            }
            putSchedule(document, solution.schedule().orElse(Schedule.of(List.of())));
        }
        JsonOut.write(document, out);
    }

    /** Returns violations as JSON values. */
    public static List<?> violations(List<Violation> violations) {
        return violations.stream()
                .map(each -> JsonObject.of("rule", each.rule().key()).with("message", each.message()))
                .toList();
    }

    /** Adds a plan's region and fleet to a JSON object, and returns that. */
    public static JsonObject withFleet(JsonObject object, Plan plan) {
        plan.region().ifPresent(region -> object.put("region", region));
        return object.withEach(
                "vms",
                plan.vms(),
                group -> JsonObject.of("type", group.type())
                        .with("count", group.count())
                        .with("maps", group.maps())
                        .with("reduces", group.reduces()));
    }

    /** Returns the figures of each plan of a solution, or none if its plans cannot be carried out. */
    public static List<PlanFigures> figures(CloudInstance instance, Solution solution) {
        boolean runnable =
                solution.violations().stream().allMatch(violation -> Verifier.leavesPlansRunnable(violation.rule()));
        return solution.allocation()
                .filter(allocation -> runnable)
                .map(allocation -> PlanFigures.of(instance, allocation))
                .orElse(List.of());
    }

    /** Returns a solution's schedule if it can be carried out, as one that only misses deadlines can. */
    public static Optional<Schedule> runnable(Solution solution) {
        return solution.schedule().filter(schedule -> solution.objective().isPresent());
    }

    /** Returns how each job that has a due date or a deadline fares in a schedule that can be carried out. */
    public static List<JobFigures> lateness(Instance instance, Solution solution) {
        Predicate<Job> timed = job -> job.due().isPresent() || job.deadline().isPresent();
        if (!(instance instanceof SchedulingInstance shop)
                || shop.jobs().stream().noneMatch(timed)) {
            return List.of();
        }
        return runnable(solution).stream()
                .flatMap(schedule -> JobFigures.of(shop, schedule).stream())
                .filter(each -> timed.test(each.job()))
                .toList();
    }

    private static Object timedJob(JobFigures figures) {
        return JsonObject.of("job", figures.job().id())
                .with("end", JsonOut.exact(figures.end()))
                .with("due", figures.job().due())
                .with("tardiness", figures.tardiness())
                .with("deadline", figures.job().deadline());
    }

    /** Returns the mean makespan of a solution's plans, to 15 digits. */
    public static Optional<Rational> meanMakespan(List<PlanFigures> figures) {
        return figures.stream()
                .map(each -> each.makespan().round(MathContext.DECIMAL128))
                .reduce(BigDecimal::add)
                .map(sum -> Rational.of(sum.divide(BigDecimal.valueOf(figures.size()), new MathContext(15))));
    }

    private static void putSchedule(JsonObject document, Schedule schedule) {
        if (!schedule.speed().equals(Rational.ONE)) {
            document.put("speed", JsonOut.exact(schedule.speed()));
        }
        schedule.machines().ifPresent(pools -> document.put("machines", InstanceWriter.machines(pools)));
        document.put("schedule", JsonOut.each(schedule.pieces(), SolutionWriter::piece));
    }

    private static JsonOut.Direct piece(Piece piece) {
        return text -> {
            JsonOut.quote(piece.job(), text.append("{\"job\": "));
            text.append(", \"stage\": \"").append(piece.stage().key());
            text.append("\", \"task\": ").append(piece.task());
            text.append(", \"machine\": ").append(piece.machine());
            JsonOut.exact(piece.start(), text.append(", \"start\": "));
            JsonOut.exact(piece.end(), text.append(", \"end\": "));
            text.append('}');
        };
    }

    private static void putPlans(JsonObject document, CloudInstance instance, Solution solution) {
        Allocation allocation = solution.allocation().orElse(Allocation.of(List.of()));
        List<PlanFigures> figures = figures(instance, solution);
        List<Object> plans = new ArrayList<>();
        for (Plan plan : allocation.plans()) {
            Optional<PlanFigures> own = figures.isEmpty() ? Optional.empty() : Optional.of(figures.get(plans.size()));
            plans.add(withFleet(
                    JsonObject.of("job", plan.job())
                            .with("makespan", own.map(PlanFigures::makespan))
                            .with("cost", own.map(PlanFigures::cost)),
                    plan));
        }
        document.put("meanMakespan", meanMakespan(figures));
        document.put("plans", plans);
        putUnlessEmpty(
                document,
                "unplanned",
                allocation.unplanned().stream()
                        .map(job -> JsonObject.of("job", job.job())
                                .with("shortestDeadline", job.shortestDeadline().map(SolutionWriter::roundedUp))
                                .with("leastBudget", job.leastBudget().map(SolutionWriter::roundedUp)))
                        .toList());
    }

    /** A cap that is copied from the output into the instance must fit. */
    private static BigDecimal roundedUp(Rational cap) {
        return cap.round(new MathContext(15, RoundingMode.CEILING));
    }

    private static void putUnlessEmpty(JsonObject document, String key, List<?> values) {
        if (!values.isEmpty()) {
            document.put(key, values);
        }
    }
}
