package tandem.model.encoding;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.backend.IntegerProgram.Variable;
import tandem.model.ModelNames;
import tandem.problem.Rational;
import tandem.problem.Stage;
import tandem.shop.Shop;

/**
 * A binary per job and position of a two-machine flow shop, {@code j2_at0}. Each position ends at {@code map_end0} and
 * {@code reduce_end0}, or as early as it can if the model has no such variables.
 */
final class Positions extends ShopEncoding {
    private static final Pattern AT = Pattern.compile("j\\d+_at\\d+");

    private final boolean timed;

    private Positions(Shop shop, boolean timed) {
        super(shop);
        this.timed = timed;
    }

    static Optional<ShopEncoding> of(Shop shop, List<Variable> variables) {
        Set<String> binaries = variables.stream()
                .filter(each -> each.integer() && AT.matcher(each.name()).matches())
                .map(Variable::name)
                .collect(Collectors.toSet());
        int jobs = shop.jobs();
        if (!shop.twoMachineFlowShop()
                || binaries.size() != (long) jobs * jobs
                || !IntStream.range(0, binaries.size())
                        .allMatch(cell -> binaries.contains(ModelNames.at(cell / jobs, cell % jobs)))) {
            return Optional.empty();
        }
        Set<String> names = variables.stream().map(Variable::name).collect(Collectors.toSet());
        boolean timed = Stream.of(Stage.values())
                .flatMap(stage -> IntStream.range(0, jobs).mapToObj(position -> ModelNames.leaves(stage, position)))
                .allMatch(names::contains);
        return Optional.of(new Positions(shop, timed));
    }

    @Override
    public boolean owns(String name) {
        return AT.matcher(name).matches();
    }

    @Override
    public Optional<Map<String, Long>> start(int task) {
        return Optional.empty();
    }

    @Override
    public Map<Integer, String> choices(int task) {
        return Map.of();
    }

    @Override
    List<TaskStart> placements(Map<String, Double> values, Rational unit) {
        List<TaskStart> placements = new ArrayList<>();
        Map<Stage, Rational> free = new EnumMap<>(Stage.class);
        for (int position = 0; position < shop.jobs(); position++) {
            for (int job = 0; job < shop.jobs(); job++) {
                if (!isSet(values, ModelNames.at(job, position))) {
                    continue;
                }
                Rational ready = shop.tick().times(shop.release(job));
                for (int task = shop.firstTask(job, Stage.MAP); task < shop.endTask(job, Stage.REDUCE); task++) {
                    Stage stage = shop.stage(task);
                    ready = stage == Stage.MAP ? ready : ready.plus(shop.tick().times(shop.shuffle(job)));
                    Rational start = timed
                            ? time(values, ModelNames.leaves(stage, position), unit)
                                    .minus(length(task, 0))
                            : ready.max(free.getOrDefault(stage, ready));
                    placements.add(new TaskStart(task, OptionalInt.of(0), start));
                    ready = start.plus(length(task, 0));
                    free.put(stage, ready);
                }
            }
        }
        return placements;
    }
}
