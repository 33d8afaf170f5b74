package tandem.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tandem.api.Tandem;
import tandem.compare.ComparisonCheck;
import tandem.compare.ModelRun;
import tandem.format.JsonObject;
import tandem.format.solution.ClaimFields;
import tandem.format.solution.SolutionFiles;
import tandem.format.solution.SolutionWriter;
import tandem.format.source.Source;
import tandem.problem.Answer;
import tandem.problem.BadInputException;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.problem.Verdict;
import tandem.report.ClaimWording;
import tandem.report.Wording;
import tandem.report.compare.ComparisonText;
import tandem.run.Runner;
import tandem.run.Solutions;
import tandem.solver.Claim;
import tandem.solver.Comparison;
import tandem.solver.Model;
import tandem.solver.Solution;
import tandem.text.Figures;
import tandem.verify.Submission;

@Command(
        description = "Check a solution, and list every violation.",
        footer = "  tandem verify instances/flowshop/ignall-schrage.json mine.csv --gap")
final class VerifyCommand extends InstanceCommand {
    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "SOLUTION",
            description = "A schedule, order or plans, as JSON, YAML or a sheet, or - for standard input.")
    @Nullable
    String solution;

    @Option(
            names = "--gap",
            order = 1,
            description = "Also solve the instance, and report how far the solution is from the optimum.")
    boolean gap;

    @Option(
            names = "--allow-augmentation",
            order = 2,
            description = "Accept a schedule that states a speed or machines of its own.")
    boolean allowAugmentation;

    @Option(
            names = "--model",
            order = 3,
            paramLabel = "ID",
            description = "SOLUTION is what SCIP, HiGHS, CBC or Gurobi wrote for the export of this model.")
    @Nullable
    String model;

    @Mixin
    GanttOption gantt = new GanttOption();

    @Mixin
    ToleranceOption tolerance = new ToleranceOption();

    @Override
    List<Path> outputs() {
        return given(svg(gantt.file));
    }

    @Override
    List<Path> solutionFiles() {
        return Stream.ofNullable(solution).map(Path::of).toList();
    }

    @Override
    void prepare(Map<String, String> inputOptions) {
        if (solution == null && source != null && inputOptions.containsKey("input")) {
            // One cloud job needs no instance file, so the only argument is the solution.
            solution = source;
            source = null;
        }
        if (solution == null) {
            throw new BadInputException("verify needs an instance and a solution: tandem verify INSTANCE SOLUTION");
        }
    }

    @Override
    int run(Instance instance, Terminal terminal) {
        Path file = solutionFiles().get(0);
        Rational slack = tolerance.value();
        Optional<Submission> submission =
                model == null ? Optional.of(submission(instance, file, terminal)) : Optional.empty();
        Verdict verdict = submission
                .map(read -> SolutionFiles.judge(instance, read, slack, allowAugmentation))
                .orElseGet(() -> judgeAsModel(Model.of(Objects.requireNonNull(model)), instance, file, terminal));
        Solution judged = Runner.ofVerdict("solution", instance, verdict);
        Solution claiming = submission
                .flatMap(read -> SolutionFiles.claim(read, verdict))
                .map(claim -> Solutions.withClaim(judged, claim))
                .orElse(judged);
        warn(ShortPlans.warnings(input(), judged));
        Optional<Comparison> optimum =
                gap && verdict.valid() ? Optional.of(solveBeside(instance, claiming, terminal)) : Optional.empty();
        if (json) {
            verdict.notes().forEach(notes(terminal));
            printJson(terminal, document(verdict, optimum));
        } else {
            print(terminal, lines(instance, verdict, optimum));
        }
        gantt.draw(input(), Optional.of(judged), terminal);
        return verdict.valid()
                        && optimum.flatMap(VerifyCommand::claim)
                                .filter(Claim::refuted)
                                .isEmpty()
                ? Exit.DONE
                : Exit.NO;
    }

    private Verdict judgeAsModel(Model exported, Instance instance, Path file, Terminal terminal) {
        Source.Parser<Verdict> judge = ModelRun.judgeOf(exported, instance, tolerance.value());
        return Terminal.isStandard(file)
                ? Source.read(terminal.in(), "stdin", options().hints(), notes(terminal), judge)
                : Source.read(file, options().hints(), notes(terminal), judge);
    }

    /** Returns the submitted solution as the first row, and the exact solver's as the second. */
    private Comparison solveBeside(Instance instance, Solution submitted, Terminal terminal) {
        Answer answer = submitted.answer().orElseThrow();
        Solution exact = timed(
                terminal,
                settings ->
                        Tandem.solve(instance, "exact", answer.augmented() ? settings : settings.withStart(answer)));
        List<Comparison.Row> rows = List.of(new Comparison.Row(submitted, true), new Comparison.Row(exact, false));
        return ComparisonCheck.check(new Comparison(instance, rows, List.of(), List.of(), false));
    }

    private static Optional<Claim> claim(Comparison comparison) {
        return comparison.rows().get(0).solution().claim();
    }

    private static Optional<Rational> ratio(Comparison comparison) {
        return comparison.ratio(comparison.rows().get(0).solution());
    }

    private static JsonObject document(Verdict verdict, Optional<Comparison> optimum) {
        JsonObject document = JsonObject.of("valid", verdict.valid())
                .with("objective", verdict.objective())
                .with("augmented", verdict.answer().map(Answer::augmented).orElse(false));
        optimum.ifPresent(comparison -> {
            Rational value = verdict.objective().orElseThrow();
            document.put("lowerBound", comparison.lowerBound());
            document.put("upperBound", comparison.upperBound());
            document.put("optimum", comparison.optimum());
            document.put("ratio", ratio(comparison));
            document.putAll(ClaimFields.of(claim(comparison)));
            document.put(
                    "gap",
                    comparison
                            .lowerBound()
                            .map(bound -> value.signum() == 0
                                    ? Rational.ZERO
                                    : value.minus(bound).dividedBy(value)));
        });
        document.put("violations", SolutionWriter.violations(verdict.violations()));
        document.put("notes", verdict.notes());
        return document;
    }

    private static List<String> lines(Instance instance, Verdict verdict, Optional<Comparison> optimum) {
        List<String> lines = new ArrayList<>();
        String value = verdict.objective()
                .map(number -> Wording.objective(instance) + " " + Wording.value(number))
                .orElse("");
        if (verdict.valid()) {
            lines.add("Valid: " + value
                    + Wording.augmentation(verdict.answer())
                            .map(how -> ", augmented: " + how)
                            .orElse(""));
        } else {
            lines.add("Invalid: " + Figures.count(verdict.violations().size(), "violation")
                    + (value.isEmpty() ? "" : " (" + value + ")"));
            lines.addAll(Wording.violations(verdict.violations()));
        }
        verdict.notes().forEach(note -> lines.add("Note: " + note));
        optimum.ifPresent(comparison -> {
            lines.add(ComparisonText.verdict(comparison));
            ratio(comparison)
                    .ifPresent(ratio -> lines.add("This solution's ratio to it is "
                            + (comparison.optimum().isPresent() ? "" : "at most ")
                            + Figures.ratio(ratio.toDecimal())
                            + Wording.gap(
                                            comparison.lowerBound(),
                                            comparison.rows().get(0).solution().upperBound())
                                    .map(share -> " (gap " + share + ")")
                                    .orElse("")
                            + "."));
            claim(comparison)
                    .ifPresent(claim -> lines.add(claim.refutation()
                            .map(why -> "Refuted: the " + why + ".")
                            .orElse("The file " + ClaimWording.brief(claim)
                                    + ", and nothing found contradicts that.")));
        });
        return lines;
    }
}
