package tandem.model.encoding;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tandem.backend.IntegerProgram.Variable;
import tandem.model.ModelNames;
import tandem.problem.Rational;
import tandem.shop.Shop;

/** A start per task, {@code start_j1_map0}, and where machines are chosen a binary for each, {@code j1_map0_on2}. */
final class StartTimes extends ShopEncoding {
    private static final Pattern ON = Pattern.compile("(j\\d+_(?:map|reduce)\\d+)_on(\\d{1,9})");
    private static final Pattern OWN = Pattern.compile("(start|end)_j\\d+_(map|reduce)\\d*|makespan");

    private final Map<Integer, Map<Integer, String>> choices;

    private StartTimes(Shop shop, List<Variable> variables) {
        super(shop);
        choices = choices(
                variables.stream().filter(Variable::integer).map(Variable::name).toList());
    }

    static Optional<ShopEncoding> of(Shop shop, List<Variable> variables) {
        Set<String> names = variables.stream().map(Variable::name).collect(Collectors.toSet());
        StartTimes encoding = new StartTimes(shop, variables);
        boolean complete = IntStream.range(0, shop.tasks())
                .allMatch(task -> names.contains(ModelNames.start(shop, task))
                        && (encoding.anyMachine(task) || !encoding.choices(task).isEmpty()));
        return complete ? Optional.of(encoding) : Optional.empty();
    }

    private Map<Integer, Map<Integer, String>> choices(Collection<String> names) {
        Map<Integer, Map<Integer, String>> found = new HashMap<>();
        for (String name : names) {
            Matcher on = ON.matcher(name);
            if (on.matches()) {
                task(on.group(1))
                        .ifPresent(task -> found.computeIfAbsent(task, unused -> new TreeMap<>())
                                .put(Integer.parseInt(on.group(2)), name));
            }
        }
        return found;
    }

    @Override
    public boolean owns(String name) {
        return OWN.matcher(name).matches();
    }

    @Override
    public Optional<Map<String, Long>> start(int task) {
        return Optional.of(Map.of(ModelNames.start(shop, task), 1L));
    }

    @Override
    public Map<Integer, String> choices(int task) {
        return choices.getOrDefault(task, Map.of());
    }

    @Override
    List<TaskStart> placements(Map<String, Double> values, Rational unit) {
        // The values may be those of the plain model, which has more choices.
        Map<Integer, Map<Integer, String>> chosen = choices(
                values.keySet().stream().filter(name -> isSet(values, name)).toList());
        List<TaskStart> placements = new ArrayList<>();
        for (int task = 0; task < shop.tasks(); task++) {
            Rational start = time(values, ModelNames.start(shop, task), unit);
            if (choices(task).isEmpty()) {
                placements.add(new TaskStart(task, OptionalInt.empty(), start));
                continue;
            }
            for (int machine : chosen.getOrDefault(task, Map.of()).keySet()) {
                placements.add(new TaskStart(task, OptionalInt.of(machine), start));
            }
        }
        return placements;
    }
}
