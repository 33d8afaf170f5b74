package tandem.format.solution;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import tandem.format.Version;
import tandem.format.instance.InstanceDocument;
import tandem.format.options.Values;
import tandem.format.source.Numbers;
import tandem.format.source.Phrases;
import tandem.format.source.Source;
import tandem.format.source.Syntax;
import tandem.format.source.Tokens;
import tandem.problem.Allocation;
import tandem.problem.BadInputException;
import tandem.problem.Machines;
import tandem.problem.Plan;
import tandem.problem.Rational;
import tandem.problem.Stage;
import tandem.text.Spelling;
import tandem.verify.Submission;

/** Reads a solution from JSON or YAML: our own, or the short forms of other people's programs. */
final class SolutionDocument {
    private static final List<String> BODIES = List.of("schedule", "order", "plans");
    /** What Tandem's own solutions hold for people to read. */
    private static final Pattern DESCRIPTIVE = Pattern.compile(
            "\\$schema|instance|solver|guarantee.*|fallback|assumptions|warnings"
                    + "|ownCluster|claim.*|refut.*|modelObjective|notes|violations|details|explanation|meanMakespan|cutShort|lateness|conflict.*");

    private static final List<String> PIECE_KEYS = List.of("job", "stage", "task", "machine", "start", "end");
    private static final List<String> PLAN_KEYS = List.of("job", "vms", "makespan", "cost", "region");
    private static final List<String> GROUP_KEYS = List.of("type", "count", "maps", "reduces");
    private static final List<String> UNPLANNED_KEYS = List.of("job", "shortestDeadline", "leastBudget");
    private static final Set<String> NO_SOLUTION = Set.of("unknown", "infeasible", "error");

    private final Tokens in;
    private final SolutionParts parts = new SolutionParts();
    private final Set<String> given = new HashSet<>();
    private Rational speed = Rational.ONE;
    private Optional<Machines> machines = Optional.empty();
    private Optional<Rational> lowerBound = Optional.empty();
    private final Remarks remarks = new Remarks();
    private final List<String> unchecked = new ArrayList<>();
    private final List<String> totals = new ArrayList<>();
    private Optional<Rational> totalCost = Optional.empty();
    private Optional<String> instanceHash = Optional.empty();
    private String status = "";

    private SolutionDocument(Tokens in) {
        this.in = in;
    }

    static Submission read(Source source, Syntax syntax) {
        return Tokens.read(source, syntax, in -> {
            if (!in.nextDocument()) {
                throw new BadInputException("it holds no solution");
            }
            Submission submission = Version.guard(in, new SolutionDocument(in)::read);
            if (in.nextDocument()) {
                throw new BadInputException("more follows the solution; a file holds only one");
            }
            return submission;
        });
    }

    private Submission read() {
        if (in.isList()) {
            throw new BadInputException(
                    "a solution is an object; put this list under \"schedule\", \"order\" or \"plans\"");
        }
        in.forEachMember(key -> {
            if (in.isNull()) {
                return;
            }
            if (!given.add(key)) {
                throw new BadInputException("the key " + Phrases.quote(key) + " is given twice");
            }
            readKey(key);
        });
        Submission.Body body = body(unchecked.stream()
                .filter(key -> Spelling.nearest(key, BODIES).isPresent())
                .findFirst());
        if (body instanceof Submission.Plans) {
            unchecked.addAll(totals);
            totalCost.filter(unused -> !given.contains("objective")).ifPresent(remarks::objective);
        }
        if (totalCost.isPresent() && (given.contains("objective") || !(body instanceof Submission.Plans))) {
            unchecked.add("cost");
        }
        if (!unchecked.isEmpty()) {
            remarks.note("did not check " + Phrases.count(unchecked.size(), "key") + ": "
                    + Phrases.some(unchecked.stream().map(Phrases::quote).toList()));
        }
        return remarks.on(body, instanceHash, status, lowerBound);
    }

    private void readKey(String key) {
        switch (key) {
            case "version" -> Version.check(in);
            case "status" -> status = in.text();
            case "objective" -> remarks.objective(number());
            case "instanceHash" -> instanceHash = Optional.of(in.text());
            case "speed" -> speed = Values.positive(number());
            case "machines" -> machines = Optional.of(InstanceDocument.machines(in));
            case "schedule" -> each(this::readPiece);
            case "order" -> each(() -> parts.addToOrder(in.text()));
            case "plans" -> each(this::readPlan);
            case "unplanned" -> each(this::readUnplanned);
            default -> readOther(key);
        }
    }

    private void readOther(String key) {
        boolean figure = in.isNumber() || (in.isText() && in.text().matches("\\d+([./]\\d+)?"));
        Optional<Submission.Criterion> measure = Remarks.measure(key);
        if (figure && measure.isPresent()) {
            remarks.add(new Submission.Total(measure.get(), number()));
            totals.add(key);
        } else if (figure && key.equals("lowerBound")) {
            lowerBound = Optional.of(number());
        } else if (figure && key.matches("cost|totalCost")) {
            totalCost = Optional.of(number());
        } else {
            if (!DESCRIPTIVE.matcher(key).matches()) {
                unchecked.add(key);
            }
            in.skip();
        }
    }

    private Submission.Body body(Optional<String> misspelt) {
        if (parts.isEmpty() && NO_SOLUTION.contains(status)) {
            throw new BadInputException(
                    "it holds no schedule or plans to check: its status is " + Phrases.quote(status));
        }
        if (given.contains("plans") && (given.contains("schedule") || given.contains("order"))) {
            throw new BadInputException("a solution has \"plans\" or a schedule, not both");
        }
        if (given.contains("plans")) {
            return parts.plans();
        }
        if (given.contains("schedule")) {
            return parts.pieces(speed, machines);
        }
        if (given.contains("order")) {
            if (!speed.equals(Rational.ONE) || machines.isPresent()) {
                throw new BadInputException("an \"order\" cannot state a speed or machines; give a \"schedule\"");
            }
            return parts.order();
        }
        String hint = misspelt.flatMap(key -> Spelling.nearest(key, BODIES)
                        .map(body -> "; it has " + Phrases.quote(key) + ": did you mean \"" + body + "\"?"))
                .orElse(given.contains("jobs") ? "; this looks like an instance" : "");
        throw new BadInputException("a solution needs \"schedule\", \"order\" or \"plans\"" + hint);
    }

    private void each(Runnable item) {
        in.list();
        while (in.nextItem()) {
            item.run();
        }
    }

    /** Programs that keep times exact write all of them as text, the whole ones too. */
    private Rational number() {
        return in.isText() ? Numbers.parse(in.text()) : in.number();
    }

    private Optional<Rational> optionalNumber() {
        return in.isNull() ? Optional.empty() : Optional.of(number());
    }

    private OptionalInt optionalIndex() {
        return in.isNull() ? OptionalInt.empty() : OptionalInt.of(Numbers.integer(number()));
    }

    private void readPiece() {
        String job = null;
        Stage stage = null;
        Rational start = null;
        OptionalInt task = OptionalInt.empty();
        OptionalInt machine = OptionalInt.empty();
        Optional<Rational> end = Optional.empty();
        Tokens.Keys keys = in.object(PIECE_KEYS);
        while (keys.next()) {
            switch (keys.name()) {
                case "job" -> job = in.text();
                case "stage" -> stage = Values.stage(in.text());
                case "task" -> task = optionalIndex();
                case "machine" -> machine = optionalIndex();
                case "start" -> start = number();
                default -> end = optionalNumber();
            }
        }
        parts.addPiece(new Submission.StatedPiece(
                parts.shared(Tokens.required(job, "job")),
                Tokens.required(stage, "stage"),
                task,
                machine,
                Tokens.required(start, "start"),
                end));
    }

    private void readPlan() {
        String job = null;
        List<Plan.Group> groups = new ArrayList<>();
        boolean listed = false;
        Optional<Rational> makespan = Optional.empty();
        Optional<Rational> cost = Optional.empty();
        Optional<String> region = Optional.empty();
        Tokens.Keys keys = in.object(PLAN_KEYS);
        while (keys.next()) {
            switch (keys.name()) {
                case "job" -> job = in.text();
                case "makespan" -> makespan = optionalNumber();
                case "cost" -> cost = optionalNumber();
                case "region" -> region = in.isNull() ? Optional.empty() : Optional.of(in.text());
                default -> {
                    listed = true;
                    each(() -> groups.add(readGroup()));
                }
            }
        }
        parts.addPlan(
                new Plan(Tokens.required(job, "job"), Tokens.required(listed ? groups : null, "vms"), region),
                makespan,
                cost);
    }

    private Plan.Group readGroup() {
        parts.countItem();
        String type = null;
        Integer count = null;
        int maps = 0;
        int reduces = 0;
        Tokens.Keys keys = in.object(GROUP_KEYS);
        while (keys.next()) {
            switch (keys.name()) {
                case "type" -> type = in.text();
                case "count" -> count = in.integer();
                case "maps" -> maps = in.integer();
                default -> reduces = in.integer();
            }
        }
        return new Plan.Group(Tokens.required(type, "type"), Tokens.required(count, "count"), maps, reduces);
    }

    private void readUnplanned() {
        String job = null;
        Optional<Rational> deadline = Optional.empty();
        Optional<Rational> budget = Optional.empty();
        Tokens.Keys keys = in.openObject(UNPLANNED_KEYS);
        while (keys.next()) {
            switch (keys.name()) {
                case "job" -> job = in.text();
                case "shortestDeadline" -> deadline = optionalNumber();
                default -> budget = optionalNumber();
            }
        }
        parts.addUnplanned(new Allocation.Unplanned(Tokens.required(job, "job"), deadline, budget));
    }
}
