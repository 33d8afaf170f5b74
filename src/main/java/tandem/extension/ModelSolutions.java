package tandem.extension;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tandem.backend.IntegerProgram;
import tandem.backend.IntegerProgram.Variable;
import tandem.model.BuiltModel;
import tandem.model.encoding.Encoding;
import tandem.model.encoding.ShopEncoding;
import tandem.problem.Allocation;
import tandem.problem.Answer;
import tandem.problem.BadInputException;
import tandem.problem.CloudInstance;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.problem.Schedule;
import tandem.problem.Verdict;
import tandem.problem.Violation;
import tandem.shop.Shop;
import tandem.verify.Submission;
import tandem.verify.Submissions;
import tandem.verify.Verifier;

/** Turns the values of a model's variables into a verdict on the answer that they stand for. */
public final class ModelSolutions {
    /** Solvers accept a whole variable that is off by 1e-5, and an objective inherits that. */
    private static final double NOISE = 1e-4;

    private static final Pattern JOB = Pattern.compile("(?:^|_)j(\\d{1,9})(?:_|$)");

    private ModelSolutions() {}

    /** Returns a point by the names of its variables. */
    public static Map<String, Double> byName(IntegerProgram program, double[] point) {
        List<Variable> variables = program.variables();
        return IntStream.range(0, point.length)
                .boxed()
                .collect(Collectors.toMap(
                        index -> variables.get(index).name(), index -> point[index], (one, other) -> one));
    }

    /** Checks a decoded answer, whose times may carry a solver's noise. */
    public static Verdict check(Instance instance, Answer answer, Rational tolerance) {
        if (answer instanceof Allocation) {
            return Verifier.check(instance, answer);
        }
        List<Submission.StatedPiece> entries = ((Schedule) answer)
                .pieces().stream()
                        .map(piece -> new Submission.StatedPiece(
                                piece.job(),
                                piece.stage(),
                                OptionalInt.of(piece.task()),
                                OptionalInt.of(piece.machine()),
                                piece.start(),
                                Optional.of(piece.end())))
                        .toList();
        Submission.Body pieces = new Submission.Pieces(entries, Rational.ONE, Optional.empty());
        return Submissions.check(
                instance, new Submission(pieces, Optional.empty(), Optional.empty()), tolerance, false);
    }

    /**
     * Judges an outside solver's solution of an exported model. Rows and variables may have been added to the file.
     *
     * @param stated the objective that the solver reports
     * @throws BadInputException if the values are not of this model
     */
    public static Verdict judge(
            ExtendedModel model, Map<String, Double> values, OptionalDouble stated, Rational tolerance) {
        if (tolerance.signum() < 0) {
            throw new BadInputException("the tolerance must not be negative, but is " + tolerance);
        }
        BuiltModel built = model.built();
        Encoding encoding = built.shop()
                .<Optional<? extends Encoding>>map(shop -> ShopEncoding.of(shop, built.program()))
                .orElseGet(() -> Encoding.of(model.instance(), built.program()))
                .orElseThrow(() -> new BadInputException("a solution of the " + built.name()
                        + " model is no schedule that can be read back; write the schedule itself"));
        requireOfThisModel(model, encoding, values);
        Answer answer = encoding.decode(values, built.shop().map(Shop::tick).orElse(Rational.ONE));
        Verdict verdict = check(model.instance(), answer, tolerance);
        List<Violation> violations = new ArrayList<>(verdict.violations());
        List<String> notes = new ArrayList<>(verdict.notes());
        if (verdict.valid() && stated.isPresent()) {
            Rational value = verdict.objective().orElseThrow();
            double excess = stated.getAsDouble() - value.doubleValue();
            String both = "the solver states the objective "
                    + BigDecimal.valueOf(stated.getAsDouble())
                            .stripTrailingZeros()
                            .toPlainString() + ", but its solution has "
                    + value.toDecimal().toPlainString();
            double slack = NOISE * value.doubleValue() + tolerance.doubleValue();
            if (excess < -slack) {
                violations.add(new Violation(Violation.Rule.OBJECTIVE, both));
            } else if (excess > slack) {
                notes.add(both + "; short of the optimum, a model may overcharge a solution");
            }
        }
        return new Verdict(violations, verdict.objective(), verdict.answer(), notes);
    }

    private static void requireOfThisModel(ExtendedModel model, Encoding encoding, Map<String, Double> values) {
        BuiltModel built = model.built();
        List<String> own = values.keySet().stream().filter(encoding::owns).toList();
        if (own.isEmpty() && built.shop().map(shop -> shop.tasks() > 0).orElse(true)) {
            throw new BadInputException("none of its variables is of the " + built.name()
                    + " model; give --model as it was given to export");
        }
        int lastJob = model.instance() instanceof CloudInstance cloud
                ? cloud.jobs().size() - 1
                : built.shop().orElseThrow().jobs();
        for (String name : own) {
            Matcher job = JOB.matcher(name);
            if (job.find() && Integer.parseInt(job.group(1)) > lastJob) {
                throw new BadInputException(
                        "it has the variable " + name + ", so it is for an instance with more jobs");
            }
        }
        for (Variable each : built.program().variables()) {
            double value = values.getOrDefault(each.name(), 0.0);
            if (each.integer() && Math.abs(value - Math.rint(value)) > NOISE) {
                throw new BadInputException(
                        each.name() + " is " + value + " and must be whole, so this solves only the LP relaxation");
            }
        }
    }
}
