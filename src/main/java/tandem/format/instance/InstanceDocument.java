package tandem.format.instance;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tandem.format.Version;
import tandem.format.options.Option;
import tandem.format.options.Reading;
import tandem.format.options.Values;
import tandem.format.source.LocatedException;
import tandem.format.source.Numbers;
import tandem.format.source.Phrases;
import tandem.format.source.Source;
import tandem.format.source.Syntax;
import tandem.format.source.Tally;
import tandem.format.source.Tokens;
import tandem.problem.BadInputException;
import tandem.problem.Instance;
import tandem.problem.Limits;
import tandem.problem.Machines;
import tandem.problem.Objective;
import tandem.problem.Rational;
import tandem.problem.Stage;

/** Reads Tandem's own instance format, from JSON or YAML. Keys may come in any order. */
public final class InstanceDocument implements Draft {
    private static final int MOST_INSTANCES = 100_000;
    private static final List<String> KEYS =
            List.of("version", "name", "machines", "objective", "preemptive", "cloud", "jobs", "$schema");
    private static final Set<String> SOLUTION_KEYS = Set.of("instance", "schedule", "order", "plans");
    private static final List<String> SCHEDULING_JOB_KEYS =
            List.of("id", "map", "reduce", "release", "weight", "shuffle", "due", "deadline");
    private static final List<String> CLOUD_JOB_KEYS =
            Stream.concat(Stream.of("id"), JobDemand.KEYS.stream()).toList();
    private static final List<String> ANY_JOB_KEYS = Stream.concat(
                    SCHEDULING_JOB_KEYS.stream(), JobDemand.KEYS.stream())
            .distinct()
            .toList();

    private enum Kind {
        SCHEDULING,
        CLOUD
    }

    /** A task with a time for each of so many machines. */
    private record ListedTimes(Stage stage, int machines) {}

    private final Tokens in;
    private final Reading reading;
    private final JobTable jobs;
    private final CloudDraft cloud;
    /** Where each width first occurs, since the machines may be given after the jobs. */
    private final Map<ListedTimes, String> widths = new LinkedHashMap<>();

    private @Nullable Kind kind;
    private String kindKey = "";
    private @Nullable String name;
    private @Nullable Machines machines;
    private Optional<Objective> objective = Optional.empty();
    private boolean preemptive;
    private int jobCount;

    private InstanceDocument(Tokens in, Reading reading) {
        this.in = in;
        this.reading = reading;
        jobs = new JobTable(reading);
        cloud = new CloudDraft(reading);
    }

    /** Reads every document of a file. */
    static List<Draft> read(Source source, Syntax syntax, Reading reading) {
        return Tokens.read(source, syntax, in -> {
            List<Draft> drafts = new ArrayList<>();
            while (in.nextDocument()) {
                Tally.checkLimit("the file has", drafts.size() + 1L, MOST_INSTANCES, "instance");
                if (syntax == Syntax.JSON || !in.isNull()) {
                    drafts.add(Version.guard(in, new InstanceDocument(in, reading)::read));
                }
            }
            return drafts;
        });
    }

    private Draft read() {
        Tokens.Keys keys = in.object(KEYS).refusing(SOLUTION_KEYS, "this looks like a solution, not an instance");
        while (keys.next()) {
            switch (keys.name()) {
                case "version" -> Version.check(in);
                case "name" -> name = in.text();
                case "jobs" -> readJobs();
                case "cloud" -> {
                    settle(Kind.CLOUD, "cloud");
                    CloudSection.read(in, cloud);
                }
                case "$schema" -> in.skip();
                default -> readSchedulingKey(keys.name());
            }
        }
        if (jobCount == 0) {
            throw new BadInputException("the key \"jobs\" is missing");
        }
        if (kind != Kind.CLOUD && machines == null && !reading.has(Option.MACHINES)) {
            throw new BadInputException("the key \"machines\" is missing; add it, or give --machines");
        }
        return this;
    }

    private void readSchedulingKey(String key) {
        settle(Kind.SCHEDULING, key);
        switch (key) {
            case "machines" -> machines = machines(in);
            case "objective" -> objective = Optional.of(Values.objective(in.text()));
            default -> preemptive = in.bool();
        }
    }

    /** The first key that only one kind of instance has decides the kind. */
    private void settle(Kind needed, String key) {
        if (kind == null) {
            kind = needed;
            kindKey = key;
        } else if (kind != needed) {
            throw new BadInputException(
                    "\"" + key + "\" belongs to a " + needed.name().toLowerCase(Locale.ROOT) + " instance, but \""
                            + kindKey + "\" makes this a " + kind.name().toLowerCase(Locale.ROOT) + " one");
        }
    }

    /** Reads the value of a {@code machines} key, of an instance or of an augmented schedule. */
    public static Machines machines(Tokens in) {
        String shapes = "machines must be {\"map\": M, \"reduce\": R} or {\"shared\": N}";
        if (!in.isObject()) {
            throw new BadInputException(shapes);
        }
        Map<String, Integer> counts = new HashMap<>();
        Tokens.Keys keys = in.object(List.of("map", "reduce", "shared"));
        while (keys.next()) {
            counts.put(keys.name(), (int) Numbers.whole(in.number(), Limits.MACHINES));
        }
        if (counts.keySet().equals(Set.of("shared"))) {
            return Machines.shared(counts.getOrDefault("shared", 0));
        }
        if (counts.keySet().equals(Set.of("map", "reduce"))) {
            return Machines.of(counts.getOrDefault("map", 0), counts.getOrDefault("reduce", 0));
        }
        throw new BadInputException(shapes);
    }

    private void readJobs() {
        in.list();
        while (in.nextItem()) {
            readJob();
            jobCount++;
        }
        if (jobCount == 0) {
            throw new BadInputException("an instance needs at least one job");
        }
    }

    private void readJob() {
        Tokens.Keys keys =
                in.object(kind == null ? ANY_JOB_KEYS : kind == Kind.CLOUD ? CLOUD_JOB_KEYS : SCHEDULING_JOB_KEYS);
        String id = "j" + (jobCount + 1);
        JobTable.Row row = null;
        JobDemand demand = new JobDemand();
        Optional<Rational> deadline = Optional.empty();
        while (keys.next()) {
            String key = keys.name();
            if (key.equals("id")) {
                id = in.text();
            } else if (key.equals("deadline")) {
                // Both kinds of job have one, so it settles nothing.
                deadline = in.optionalNumber();
            } else if (SCHEDULING_JOB_KEYS.contains(key)) {
                settle(Kind.SCHEDULING, key);
                row = row == null ? jobs.add() : row;
                readJobKey(row, key);
            } else {
                settle(Kind.CLOUD, key);
                in.optionalNumber().ifPresent(value -> demand.set(key, value));
            }
        }
        if (kind == Kind.CLOUD) {
            deadline.ifPresent(value -> demand.set("deadline", value));
            addCloudJob(id, demand);
        } else {
            settle(Kind.SCHEDULING, "jobs");
            JobTable.Row job = row == null ? jobs.add() : row;
            job.id(id);
            deadline.ifPresent(job::deadline);
        }
    }

    private void addCloudJob(String id, JobDemand demand) {
        demand.id = id;
        demand.inputMb = Tokens.required(demand.inputMb, "inputMb");
        if (!demand.hasMapWork() && !reading.has(Option.MAP_MI_PER_MB)) {
            throw new BadInputException("a cloud job needs \"mapMiPerMb\" or \"mapMi\"");
        }
        if (!demand.hasReduceWork()) {
            demand.reduceMi = Rational.ZERO;
        }
        cloud.add(demand);
    }

    private void readJobKey(JobTable.Row job, String key) {
        switch (key) {
            case "release" -> job.release(in.number());
            case "weight" -> job.weight(in.number());
            case "shuffle" -> in.optionalNumber().ifPresent(job::shuffle);
            case "due" -> in.optionalNumber().ifPresent(job::due);
            default -> readStage(job, key.equals("map") ? Stage.MAP : Stage.REDUCE);
        }
    }

    private void readStage(JobTable.Row job, Stage stage) {
        if (!in.isList()) {
            job.task(stage, in.number());
            return;
        }
        while (in.nextItem()) {
            if (in.isList()) {
                job.unrelatedTask(stage, timesPerMachine(stage));
            } else {
                job.task(stage, in.number());
            }
        }
    }

    private long[] timesPerMachine(Stage stage) {
        LongStream.Builder times = LongStream.builder();
        boolean runs = false;
        while (in.nextItem()) {
            reading.tally().addTasks(1);
            runs |= !in.isNull();
            times.add(in.isNull() ? JobTable.FORBIDDEN : jobs.time(in.number()));
        }
        if (!runs) {
            throw new BadInputException("the task can run nowhere: it has no time for any machine");
        }
        long[] perMachine = times.build().toArray();
        widths.computeIfAbsent(new ListedTimes(stage, perMachine.length), width -> in.place());
        return perMachine;
    }

    @Override
    public Instance complete(String fallbackName) {
        String chosen = name == null || name.isBlank() ? fallbackName : name;
        if (kind == Kind.CLOUD) {
            return cloud.complete(chosen);
        }
        Machines pools = reading.use(Option.MACHINES).orElseGet(() -> Tokens.required(machines, "machines"));
        widths.forEach((width, place) -> {
            if (width.machines() != pools.count(width.stage())) {
                throw new LocatedException(
                        place,
                        "the task lists times for " + Phrases.count(width.machines(), "machine") + ", but its pool has "
                                + pools.count(width.stage()));
            }
        });
        return jobs.complete(chosen, () -> pools, objective, preemptive);
    }
}
