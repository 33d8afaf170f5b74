package tandem.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tandem.format.options.ValueType;
import tandem.problem.Limits;
import tandem.problem.Machines;
import tandem.problem.Objective;
import tandem.problem.Rational;

/**
 * A parameter of the generator, and the table of them all. Flags and study files use the same names.
 *
 * @param name the name, without dashes before it
 * @param valueLabel what stands for its value in help text; empty for a switch
 * @param description what it sets
 * @param type the values that it takes
 */
public record Parameter<T>(String name, String valueLabel, String description, ValueType<T> type) {
    /** The value of a parameter that is switched off. */
    static final String NONE = "none";

    private static final List<Parameter<?>> DECLARED = new ArrayList<>();
    private static final ValueType<Rational> FACTOR = ValueType.number(
            "a decimal from 0 to 1000",
            value -> value.signum() >= 0
                    && !value.isAbove(Rational.of(1000))
                    && value.times(1_000_000).isWhole());
    private static final ValueType<Machines> POOLS = ValueType.of(
            "MAP+REDUCE, such as 3+2, or one number for a shared pool, each from 1 to " + Limits.MACHINES,
            text -> Optional.of(Machines.parse(text)));

    public static final Parameter<Integer> JOBS =
            of("jobs", "N", "The number of jobs.", ValueType.whole(1, Limits.JOBS));
    public static final Parameter<Machines> MACHINES =
            of("machines", "M+R", "Map and reduce machines, or one number for a shared pool.", POOLS);
    public static final Parameter<Long> SEED = of(
            "seed",
            "N",
            "The same seed gives the same instance everywhere.",
            ValueType.of("a whole number of at most 64 bits", text -> Optional.of(Long.parseLong(text))));
    public static final Parameter<Range> TIMES = of("times", "A..B", "The range of the tasks' times.", Range.from(0));
    static final Parameter<Range> MAP_TIMES =
            of("map-times", "A..B", "The range for the maps alone, in place of times.", Range.from(0));
    static final Parameter<Range> REDUCE_TIMES =
            of("reduce-times", "A..B", "The range for the reduces alone, in place of times.", Range.from(0));
    static final Parameter<Distribution> DISTRIBUTION = of(
            "distribution",
            "NAME",
            "uniform, correlated, anti-correlated or heavy-tailed times.",
            ValueType.choice(Distribution.class));
    static final Parameter<Integer> TYPES = of(
            "types",
            "K",
            "Make each job a copy of one of K drawn jobs; 0 draws every job.",
            ValueType.whole(0, Limits.JOBS));
    public static final Parameter<Range> MAPS =
            of("maps", "A..B", "Map tasks per job: a count or a range.", Range.from(0));
    public static final Parameter<Range> REDUCES =
            of("reduces", "A..B", "Reduce tasks per job: a count or a range.", Range.from(0));
    static final Parameter<Integer> REPLICAS = of(
            "replicas",
            "K",
            "Data locality: each map's data lies on K machines; 0 draws a time for every machine.",
            ValueType.whole(0, Limits.MACHINES));
    static final Parameter<Rational> REMOTE = of(
            "remote",
            "FACTOR",
            "With replicas: how many times longer a map takes away from its data; 0 forbids that.",
            FACTOR);
    public static final Parameter<Rational> LOAD = of(
            "load",
            "X",
            "Poisson releases that load the busier pool to X, such as 0.8; 0 releases all at once.",
            FACTOR);
    public static final Parameter<Rational> SPREAD =
            of("spread", "K", "Releases uniform from 0 to K times the number of jobs.", FACTOR);
    public static final Parameter<Range> WEIGHTS =
            of("weights", "A..B", "The range of the jobs' weights.", Range.from(1));
    public static final Parameter<Range> SHUFFLES =
            of("shuffles", "A..B", "The range of the jobs' shuffles.", Range.from(0));
    public static final Parameter<Rational> TARDINESS_FACTOR = of(
            "tardiness-factor",
            "T",
            "Due dates around (1 - T) times the busier pool's work per machine. 0.4 if the objective or due-range needs one.",
            ValueType.number(
                    "a decimal from 0 to 1",
                    value -> value.signum() >= 0
                            && !value.isAbove(Rational.ONE)
                            && value.times(1_000_000).isWhole()));
    static final Parameter<Rational> DUE_RANGE =
            of("due-range", "R", "Spread the due dates over R times that work. 0.6 if there are due dates.", FACTOR);
    static final Parameter<Window> DEADLINES =
            of("deadlines", "A..B", "Deadlines from A to B times that work, such as 0.6..1.3.", Window.of(FACTOR));
    static final Parameter<Boolean> PREEMPTIVE =
            of("preemptive", "", "Allow tasks to be interrupted.", ValueType.BOOLEAN);
    static final Parameter<Objective> OBJECTIVE = of(
            "objective",
            "NAME",
            "flowtime, completion, makespan, tardiness, late-jobs, max-tardiness or max-flowtime.",
            ValueType.choice(Objective.class));
    static final Parameter<CloudWorkload.Size> SIZE = of(
            "size",
            "NAME",
            "Cloud jobs that are short, medium, long or mixed.",
            ValueType.choice(CloudWorkload.Size.class));
    static final Parameter<Rational> MIPS_RATIO =
            of("mips-ratio", "X", "The speed of each VM type over that of the next smaller.", FACTOR);
    static final Parameter<CloudWorkload.Deadline> DEADLINE = of(
            "deadline",
            "NAME",
            "tight, medium, relaxed or none; rmt, mtr or trm for a level per size.",
            ValueType.choice(CloudWorkload.Deadline.class));
    static final Parameter<CloudWorkload.BudgetLevel> BUDGET =
            of("budget", "NAME", "low, medium, high or none.", ValueType.choice(CloudWorkload.BudgetLevel.class));
    static final Parameter<CloudWorkload.VmTypes> CATALOGUE = of(
            "catalogue",
            "NAME",
            "The VM types: paper, table or equal-slots.",
            ValueType.choice(CloudWorkload.VmTypes.class));
    static final Parameter<Integer> NUMBER = of(
            "number",
            "K",
            "Take jobs and seed from Taillard's instance K, from 1 to 120.",
            ValueType.whole(0, Taillard.PUBLISHED));
    public static final Parameter<List<Integer>> STAGES =
            of("stages", "A,B", "The two stages of Taillard's shop to take, from 1.", ValueType.stages(20));
    static final Parameter<Integer> SCALE =
            of("scale", "P", "The length of a bad family's long tasks.", ValueType.whole(1, 1_000_000));

    /** Every parameter, in the order above, which is that of the help text. */
    public static final List<Parameter<?>> ALL = List.copyOf(DECLARED);

    private static <T> Parameter<T> of(String name, String valueLabel, String description, ValueType<T> type) {
        Parameter<T> parameter = new Parameter<>(name, valueLabel, description, type);
        DECLARED.add(parameter);
        return parameter;
    }

    /** Returns the parameter of a name that is known to be one. */
    public static Parameter<?> named(String name) {
        return ALL.stream()
                .filter(parameter -> parameter.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Returns whether a range is one value of this parameter, and not a list of values. */
    public boolean takesRange() {
        return valueLabel.equals("A..B");
    }

    /** Returns whether a text switches this parameter off. */
    boolean isOff(String text) {
        return text.strip().equalsIgnoreCase(NONE)
                && List.of(TARDINESS_FACTOR, DUE_RANGE, DEADLINES).contains(this);
    }

    /** Reads a value, or refuses it in the user's terms. */
    public T parse(String text) {
        return type.parse(name, text);
    }
}
