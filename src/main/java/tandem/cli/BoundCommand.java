package tandem.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tandem.api.Tandem;
import tandem.catalogue.Catalogue;
import tandem.catalogue.Mismatch;
import tandem.compare.Contender;
import tandem.external.Program;
import tandem.format.JsonObject;
import tandem.problem.BadInputException;
import tandem.problem.Instance;
import tandem.report.compare.ComparisonJson;
import tandem.report.compare.ComparisonText;
import tandem.solver.Comparison;

@Command(
        description = "Compute every applicable lower bound.",
        footer = "  tandem bound instances/mapreduce/nightly-batch.json")
final class BoundCommand extends InstanceCommand {
    @Option(
            names = "--bound",
            order = 1,
            paramLabel = "ID[:KEY=VALUE,...]",
            description = "Compute only this bound: one of tandem list, all, or your own as exec:COMMAND. Repeatable.")
    List<String> bounds = new ArrayList<>();

    @Mixin
    CertificateOption certificate = new CertificateOption();

    @Override
    List<Path> outputs() {
        return given(certificate.file);
    }

    @Override
    int run(Instance instance, Terminal terminal) {
        Program.requirePresent(bounds);
        refuseIfNoneApplies(instance);
        certificate.prepare(instance);
        Comparison result = timed(
                terminal,
                settings -> Tandem.bounds(instance, certificate.share(settings), bounds.toArray(String[]::new)));
        Optional<CertificateOption.Written> written =
                certificate.write(this, terminal, Optional.empty(), result.lowerBound(), result.infeasible());
        if (json) {
            JsonObject document = ComparisonJson.bounds(result);
            written.ifPresent(each -> document.putAll(each.fields()));
            written.ifPresent(each -> notes(terminal).accept(each.sentence()));
            printJson(terminal, document);
        } else {
            List<String> lines = new ArrayList<>(ComparisonText.lines(result));
            written.ifPresent(each -> lines.addAll(List.of("", each.sentence())));
            print(terminal, lines);
        }
        if (result.infeasible() || result.faulted()) {
            return Exit.NO;
        }
        return result.bounds().isEmpty() ? Exit.NOTHING_FOUND : Exit.DONE;
    }

    /** Beside a named bound that applies, one that does not is only listed as skipped. */
    private void refuseIfNoneApplies(Instance instance) {
        List<String> refusals = new ArrayList<>();
        for (String name : bounds) {
            if (!name.equals(Catalogue.ALL)) {
                Contender.namedBound(name, instance)
                        .objection()
                        .apply(instance)
                        .ifPresent(reason -> refusals.add(Mismatch.ofBound(name, reason, instance)));
            }
        }
        if (!bounds.isEmpty() && refusals.size() == bounds.size()) {
            throw new BadInputException(refusals.get(0));
        }
    }
}
