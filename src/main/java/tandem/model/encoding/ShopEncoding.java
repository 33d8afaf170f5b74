package tandem.model.encoding;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tandem.backend.IntegerProgram;
import tandem.backend.IntegerProgram.Variable;
import tandem.model.ModelNames;
import tandem.problem.Piece;
import tandem.problem.Rational;
import tandem.problem.Schedule;
import tandem.problem.Stage;
import tandem.shop.Shop;

/** An encoding of schedules without preemption. It can also say what a task's start is in the model's variables. */
public abstract sealed class ShopEncoding implements Encoding permits StartTimes, TimeSteps, Positions {
    /** A time this many ticks from a whole tick, or as near relatively as eight printed digits, is taken for it. */
    private static final double NOISE = 0.01;

    private static final double RELATIVE_NOISE = 1e-7;

    /** When a task starts, and where, unless the model only counts its pool's machines. */
    record TaskStart(int task, OptionalInt machine, Rational start) {}

    final Shop shop;
    private final Map<String, Integer> tasks;

    ShopEncoding(Shop shop) {
        this.shop = shop;
        tasks = IntStream.range(0, shop.tasks())
                .boxed()
                .collect(Collectors.toMap(task -> ModelNames.task(shop, task), task -> task));
    }

    /** Returns the encoding that a program's names follow, if they follow one. */
    public static Optional<ShopEncoding> of(Shop shop, IntegerProgram program) {
        List<Variable> variables = program.variables();
        return shop.preemptive()
                ? Optional.empty()
                : StartTimes.of(shop, variables)
                        .or(() -> TimeSteps.of(shop, variables))
                        .or(() -> Positions.of(shop, variables));
    }

    /** Returns the coefficients, by name, of the sum that is a task's start in ticks, if it is such a sum. */
    public abstract Optional<Map<String, Long>> start(int task);

    /** Returns the binaries, by machine, that put a task there. There are none if the model does not choose. */
    public abstract Map<Integer, String> choices(int task);

    abstract List<TaskStart> placements(Map<String, Double> values, Rational unit);

    /** Returns the task with a name such as {@code j1_map0}, unless it is empty or there is none. */
    final Optional<Integer> task(String name) {
        return Optional.ofNullable(tasks.get(name));
    }

    /** Returns whether a machine need not be named for a task, since any will do or there is only one. */
    final boolean anyMachine(int task) {
        return shop.identical(shop.stage(task)) || shop.machines(shop.stage(task)) == 1;
    }

    static boolean isSet(Map<String, Double> values, String binary) {
        return values.getOrDefault(binary, 0.0) > 0.5;
    }

    /** Returns a variable's value as a time, without a solver's noise. */
    final Rational time(Map<String, Double> values, String name, Rational unit) {
        Rational time =
                Rational.of(BigDecimal.valueOf(values.getOrDefault(name, 0.0))).times(unit);
        Rational ticks = time.dividedBy(shop.tick());
        Rational nearest = ticks.plus(Rational.of(1, 2)).floor();
        double noise = NOISE + RELATIVE_NOISE * Math.abs(ticks.doubleValue());
        return ticks.minus(nearest).abs().doubleValue() <= noise ? nearest.times(shop.tick()) : time;
    }

    @Override
    public final Schedule decode(Map<String, Double> values, Rational unit) {
        List<TaskStart> placements = new ArrayList<>(placements(values, unit));
        placements.sort(Comparator.comparing(TaskStart::start).thenComparing(TaskStart::task));
        Rational[] free = new Rational[shop.resources()];
        Arrays.fill(free, Rational.ZERO);
        List<Piece> pieces = new ArrayList<>();
        for (TaskStart each : placements) {
            int task = each.task();
            Stage stage = shop.stage(task);
            int machine = each.machine().orElseGet(() -> freeLongest(stage, free));
            Rational end = each.start().plus(length(task, machine));
            if (each.machine().isEmpty()) {
                free[shop.resource(stage, machine)] = end;
            }
            pieces.add(new Piece(shop.id(shop.job(task)), stage, shop.indexInStage(task), machine, each.start(), end));
        }
        return Schedule.of(pieces);
    }

    /** In order of start, each task finds that machine free unless too many run at once. */
    private int freeLongest(Stage stage, Rational[] free) {
        return IntStream.range(0, shop.usefulMachines(stage))
                .boxed()
                .min(Comparator.comparing(machine -> free[shop.resource(stage, machine)]))
                .orElseThrow();
    }

    /** Any length does on a machine that cannot run the task, as the verifier will object to that. */
    final Rational length(int task, int machine) {
        boolean allowed = machine < shop.machines(shop.stage(task)) && shop.time(task, machine) != Shop.FORBIDDEN;
        return shop.tick().times(allowed ? shop.time(task, machine) : shop.time(task));
    }
}
