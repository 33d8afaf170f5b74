package tandem.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tandem.cloud.fit.PlanAdvice;
import tandem.compare.CostCurve;
import tandem.format.AtomicFile;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.format.solution.SolutionWriter;
import tandem.problem.BadInputException;
import tandem.problem.CloudInstance;
import tandem.problem.CloudJob;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.report.Escape;
import tandem.report.Wording;
import tandem.report.svg.FrontierPlot;
import tandem.text.Excerpts;
import tandem.text.Figures;
import tandem.text.TextTable;

@Command(
        description = "Show what each deadline costs for the jobs of a cloud instance, beside MASA's curve.",
        footer =
                "  tandem frontier --vms ec2.csv --input 50GB --shuffle 8GB --map-start 60s --csv curve.csv --plot curve.svg")
final class FrontierCommand extends InstanceCommand {
    private static final int ROWS_SHOWN = 25;
    private static final int MOST_PANELS = 12;

    @Option(names = "--csv", order = 1, paramLabel = "FILE", description = "Save every point of both curves as CSV.")
    @Nullable
    Path csv;

    @Option(names = "--plot", order = 2, paramLabel = "FILE.svg", description = "Draw both curves.")
    @Nullable
    Path plot;

    @Override
    List<Path> outputs() {
        return given(unlessStandard(csv), svg(plot));
    }

    @Override
    int run(Instance instance, Terminal terminal) {
        if (!(instance instanceof CloudInstance cloud)) {
            throw new BadInputException(
                    "frontier needs a cloud instance, and this is a scheduling instance; --vms FILE makes cloud jobs of a trace");
        }
        List<CostCurve> curves = curves(cloud, terminal);
        input().fit()
                .flatMap(fit -> PlanAdvice.warning(
                        fit,
                        cloud,
                        curves.get(0).exact().stream()
                                .map(CostCurve.Point::plan)
                                .toList()))
                .ifPresent(warning -> warn(List.of(warning)));
        warn(ShortPlans.warnings(input(), curves));
        if (Terminal.isStandard(csv)) {
            terminal.write(out -> writeCsv(curves, out));
        } else if (json) {
            printJson(
                    terminal,
                    JsonObject.of(
                            "jobs",
                            JsonOut.each(
                                    curves,
                                    curve -> JsonObject.of("job", curve.job().id())
                                            .with("complete", curve.complete())
                                            .with("points", points(curve.exact()))
                                            .with("masa", points(curve.masa())))));
        } else {
            List<String> lines = new ArrayList<>(List.of(Wording.headline(instance)));
            curves.forEach(curve -> lines.addAll(lines(curve)));
            print(terminal, lines);
        }
        if (csv != null && !Terminal.isStandard(csv)) {
            AtomicFile.write(csv, out -> writeCsv(curves, out));
        }
        if (plot != null) {
            List<String> cut = curves.size() > MOST_PANELS
                    ? List.of("the plot shows the first " + MOST_PANELS + " of " + Figures.count(curves.size(), "job"))
                    : List.of();
            cut.forEach(notes(terminal));
            AtomicFile.write(
                    plot,
                    out -> out.write(FrontierPlot.svg(
                            instance.name(),
                            curves.subList(0, Math.min(MOST_PANELS, curves.size())),
                            caveats().withWarnings(cut))));
        }
        if (curves.stream().anyMatch(curve -> curve.exact().isEmpty() && curve.complete())) {
            return Exit.NO;
        }
        return curves.stream().allMatch(curve -> curve.exact().isEmpty()) ? Exit.NOTHING_FOUND : Exit.DONE;
    }

    private static Iterable<Object> points(List<CostCurve.Point> points) {
        return JsonOut.each(
                points,
                point -> SolutionWriter.withFleet(
                        JsonObject.of("makespan", point.makespan()).with("cost", point.cost()), point.plan()));
    }

    private List<String> lines(CostCurve curve) {
        int size = curve.exact().size();
        int shown = verbose ? size : Math.min(size, ROWS_SHOWN);
        List<String> lines = new ArrayList<>(List.of(
                "",
                curve.job().id() + ": " + Figures.count(size, "point")
                        + (curve.complete() ? "" : ", and more that the time or memory limit cut off")
                        + (shown < size ? "; " + shown + " are shown, and --verbose or --csv gives all" : "")));
        TextTable table = new TextTable("deadline", "cost", "MASA's cost", "excess", "cheapest fleet");
        for (CostCurve.Point point : Excerpts.evenly(curve.exact(), shown)) {
            Optional<Rational> masa = curve.masaCost(point.makespan());
            table.row(
                    Wording.cap(point.makespan()),
                    Wording.value(point.cost()),
                    masa.map(Wording::value).orElse("-"),
                    masa.filter(cost -> point.cost().signum() > 0)
                            .map(cost -> Figures.percent(cost.dividedBy(point.cost())
                                    .minus(Rational.ONE)
                                    .toDecimal()))
                            .orElse("-"),
                    point.plan().fleet());
        }
        if (size > 0) {
            lines.addAll(table.lines());
        }
        return lines;
    }

    private static void writeCsv(List<CostCurve> curves, Writer out) throws IOException {
        out.write("job,curve,makespan,cost,fleet\n");
        for (CostCurve curve : curves) {
            writeCsv(curve.job(), "exact", curve.exact(), out);
            writeCsv(curve.job(), "masa", curve.masa(), out);
        }
    }

    private static void writeCsv(CloudJob job, String name, List<CostCurve.Point> points, Writer out)
            throws IOException {
        for (CostCurve.Point point : points) {
            out.write(String.join(
                            ",",
                            Escape.csv(job.id()),
                            name,
                            JsonOut.line(point.makespan()),
                            JsonOut.line(point.cost()),
                            Escape.csv(point.plan().fleet()))
                    + "\n");
        }
    }
}
