package tandem.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tandem.api.Lineup;
import tandem.api.Tandem;
import tandem.catalogue.Catalogue;
import tandem.catalogue.Mismatch;
import tandem.compare.CostCurve;
import tandem.compare.Replay;
import tandem.external.Program;
import tandem.format.JsonObject;
import tandem.problem.CloudInstance;
import tandem.problem.Instance;
import tandem.problem.SchedulingInstance;
import tandem.report.compare.ComparisonJson;
import tandem.report.compare.ComparisonPage;
import tandem.report.compare.ComparisonText;
import tandem.report.compare.ReplayReport;
import tandem.report.page.Note;
import tandem.solver.Comparison;

@Command(
        description = "Show every applicable solver and bound beside the optimum.",
        footer = {
            "  tandem compare instances/mapreduce/nightly-batch.json",
            "  tandem compare trace.json.gz --machines 48+16 --batch --solver width --solution mine.csv"
        })
final class CompareCommand extends InstanceCommand {
    /** The part of the time that the page of a cloud instance keeps back for the frontier. */
    private static final double FRONTIER_SHARE = 0.25;

    private static final int MOST_FRONTIERS = 12;

    /** A {@link Lineup} reads solutions by their paths. */
    private static final Path STANDARD_INPUT = Path.of("/dev/stdin");

    @Option(
            names = "--solver",
            order = 1,
            paramLabel = "ID[:KEY=VALUE,...]",
            description = "Compare only this solver with exact. Repeatable. See tandem list.")
    List<String> solvers = new ArrayList<>();

    @Option(
            names = "--bound",
            order = 2,
            paramLabel = "ID[:KEY=VALUE,...]",
            description = "Add a bound, such as your own as exec:COMMAND. Repeatable.")
    List<String> bounds = new ArrayList<>();

    @Option(names = "--all", order = 2, description = "Run every applicable solver, the other exact ones too.")
    boolean all;

    @Option(
            names = "--solution",
            order = 3,
            paramLabel = "FILE",
            description = "Add a solution of your own. Repeatable.")
    List<Path> solutions = new ArrayList<>();

    @Option(
            names = "--html",
            order = 4,
            paramLabel = "FILE",
            description = "Write a page with the tables, charts and schedules.")
    @Nullable
    Path html;

    @Mixin
    GanttOption gantt = new GanttOption();

    @Mixin
    ToleranceOption tolerance = new ToleranceOption();

    @Override
    List<Path> outputs() {
        return given(html, svg(gantt.file));
    }

    @Override
    List<Path> solutionFiles() {
        return solutions;
    }

    @Override
    int run(Instance instance, Terminal terminal) {
        Program.requirePresent(solvers);
        Program.requirePresent(bounds);
        for (String solver : solvers) {
            Tandem.objection(instance, solver)
                    .ifPresent(reason -> notes(terminal).accept(Mismatch.ofSolver(solver, reason, instance)));
        }
        double share = html != null && instance instanceof CloudInstance ? 1 - FRONTIER_SHARE : 1;
        Optional<Replay> replay = input().logged().map(run -> Replay.of((SchedulingInstance) instance, run));
        Comparison comparison = timed(
                terminal,
                Output.PICTURE.secondsIf(gantt.file != null, instance)
                        + Output.PICTURE.secondsIf(html != null, instance),
                settings -> Tandem.compare(instance, lineup(), settings.withTimeLimit(share * settings.timeLimit())));
        comparison.best().ifPresent(best -> warn(ShortPlans.warnings(input(), best)));
        comparison.best().ifPresent(best -> checkAgainstFit(best, terminal));
        Optional<ReplayReport> realRun = replay.map(real -> new ReplayReport(real, comparison));
        List<String> beside = realRun.map(ReplayReport::sentences).orElse(List.of());
        if (json) {
            JsonObject document = ComparisonJson.whole(comparison);
            realRun.ifPresent(report -> report.putIn(document));
            printJson(terminal, document);
        } else {
            print(terminal, ComparisonText.lines(comparison, beside));
        }
        gantt.draw(input(), comparison.best(), terminal);
        if (html != null) {
            new ComparisonPage(comparison)
                    .page(frontiers(instance, terminal), input().fit().isPresent())
                    .with(Note.of(String.join(" ", beside)))
                    .with(caveats())
                    .write(html);
        }
        if (comparison.infeasible() || comparison.faulted()) {
            return Exit.NO;
        }
        return comparison.best().isPresent() ? Exit.DONE : Exit.NOTHING_FOUND;
    }

    /** Traces the first jobs of a cloud instance in the time that is left. */
    private List<CostCurve> frontiers(Instance instance, Terminal terminal) {
        if (!(instance instanceof CloudInstance cloud)
                || CostCurve.objection(cloud).isPresent()) {
            return List.of();
        }
        CloudInstance first =
                cloud.withJobs(cloud.jobs().stream().limit(MOST_FRONTIERS).toList());
        return curves(first, terminal);
    }

    private Lineup lineup() {
        Lineup lineup = all ? Lineup.all() : solvers.isEmpty() ? Lineup.standard() : Lineup.of();
        for (String solver : solvers) {
            lineup = lineup.with(solver);
        }
        for (String bound : bounds) {
            lineup = bound.equals(Catalogue.ALL) ? lineup : lineup.withBound(bound);
        }
        for (Path file : solutions) {
            lineup = lineup.withSolution(
                    Terminal.isStandard(file) ? STANDARD_INPUT : file,
                    tolerance.value(),
                    options().asMap());
        }
        return lineup;
    }
}
