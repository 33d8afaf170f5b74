package tandem.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tandem.certify.Certificate;
import tandem.certify.Certifier;
import tandem.format.AtomicFile;
import tandem.problem.BadInputException;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.report.Wording;
import tandem.report.study.StudyRow;
import tandem.run.Solutions;
import tandem.solver.Settings;
import tandem.solver.Solution;

/** The option {@code --certificate} of {@code solve} and {@code bound}. */
final class CertificateOption {
    /**
     * What a certificate that was written certifies.
     *
     * @param fields the same for programs
     * @param sentence the same for people, with what it falls short of
     */
    record Written(Map<String, Object> fields, String sentence) {
        /** Returns a solution that tells of its certificate, wherever it is printed or saved. */
        Solution addTo(Solution solution) {
            return Solutions.reported(solution, solution.seconds(), fields, List.of(sentence));
        }
    }

    @Option(
            names = "--certificate",
            order = 4,
            paramLabel = "FILE",
            description =
                    "Save a proof of the optimum, or of a bound, for tandem check. It gets half the time or more.")
    @Nullable
    Path file;

    /** Refuses, before any work, an instance that no certificate can hold. */
    void prepare(Instance instance) {
        if (file != null) {
            Certifier.objection(instance).ifPresent(reason -> {
                throw new BadInputException("this instance cannot be certified: " + reason);
            });
        }
    }

    /** Returns the settings of the search that comes before the certificate. */
    Settings share(Settings settings) {
        return file == null ? settings : settings.withTimeLimit(settings.timeLimit() / 2);
    }

    /**
     * Writes the certificate in the time that the command has left, if one was asked for.
     *
     * @param infeasible whether it is proven that there is no solution
     */
    Optional<Written> write(
            InstanceCommand command,
            Terminal terminal,
            Optional<Solution> solution,
            Optional<Rational> proven,
            boolean infeasible) {
        if (file == null) {
            return Optional.empty();
        }
        Instance instance = command.input().instance();
        List<String> notes = command.caveats().all();
        Settings settings = command.limits.settings(terminal);
        Certificate certificate = infeasible
                ? Certifier.certifyInfeasible(instance, solution.flatMap(Solution::conflict), notes, settings)
                : Certifier.certify(instance, solution, proven, notes, settings);
        AtomicFile.write(file, out -> out.write(certificate.text()));
        if (certificate.infeasible()) {
            return Optional.of(new Written(
                    Map.of("certifiedInfeasible", true), file + " certifies that no schedule meets every deadline."));
        }
        String lacking = infeasible ? "Infeasibility is proven but not certified. " : "";
        return Optional.of(new Written(
                Map.of(StudyRow.CERTIFIED_BOUND, certificate.lowerBound()),
                lacking + sentence(certificate, solution, proven)));
    }

    private String sentence(Certificate certificate, Optional<Solution> solution, Optional<Rational> proven) {
        if (certificate.optimal()) {
            return file + " certifies the optimum.";
        }
        Optional<Rational> value = solution.flatMap(Solution::upperBound);
        String lacking = proven.filter(certificate.lowerBound()::isBelow)
                .map(bound -> (proven.equals(value) ? "The optimum" : "The bound " + Wording.bound(bound))
                        + " is proven but not certified. ")
                .orElse("");
        return lacking + file + " certifies the lower bound " + Wording.bound(certificate.lowerBound())
                + Wording.gap(Optional.of(certificate.lowerBound()), value)
                        .map(gap -> ", a gap of " + gap)
                        .orElse("")
                + certificate.shortfall().map(reason -> ": " + reason).orElse("") + ".";
    }
}
