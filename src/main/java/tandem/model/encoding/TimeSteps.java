package tandem.model.encoding;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tandem.backend.IntegerProgram.Variable;
import tandem.problem.Rational;
import tandem.shop.Shop;

/** A binary for "has started by this step": {@code started_j1_map0_by3}, or {@code started_j1_map0_on2_by3}. */
final class TimeSteps extends ShopEncoding {
    private static final Pattern STARTED =
            Pattern.compile("started_(j\\d+_(?:map|reduce)\\d+)(?:_on(\\d{1,9}))?_by(\\d{1,18})");
    private static final int ANY = -1;

    /** The names by task, machine and step. */
    private final Map<Integer, Map<Integer, NavigableMap<Long, String>>> binaries;

    private TimeSteps(Shop shop, List<Variable> variables) {
        super(shop);
        binaries = sorted(
                variables.stream().filter(Variable::integer).map(Variable::name).toList());
    }

    static Optional<ShopEncoding> of(Shop shop, List<Variable> variables) {
        TimeSteps encoding = new TimeSteps(shop, variables);
        boolean complete = IntStream.range(0, shop.tasks())
                .allMatch(task -> !encoding.modes(task).isEmpty()
                        && (encoding.anyMachine(task) || !encoding.modes(task).containsKey(ANY)));
        return complete ? Optional.of(encoding) : Optional.empty();
    }

    private Map<Integer, Map<Integer, NavigableMap<Long, String>>> sorted(Collection<String> names) {
        Map<Integer, Map<Integer, NavigableMap<Long, String>>> found = new TreeMap<>();
        for (String name : names) {
            Matcher parts = STARTED.matcher(name);
            if (parts.matches()) {
                int machine = parts.group(2) == null ? ANY : Integer.parseInt(parts.group(2));
                task(parts.group(1))
                        .ifPresent(task -> found.computeIfAbsent(task, unused -> new TreeMap<>())
                                .computeIfAbsent(machine, unused -> new TreeMap<>())
                                .put(Long.parseLong(parts.group(3)), name));
            }
        }
        return found;
    }

    private Map<Integer, NavigableMap<Long, String>> modes(int task) {
        return binaries.getOrDefault(task, Map.of());
    }

    @Override
    public boolean owns(String name) {
        return STARTED.matcher(name).matches();
    }

    /** A task starts at its last step, less one for each earlier step by which it has started. */
    @Override
    public Optional<Map<String, Long>> start(int task) {
        Map<String, Long> terms = new LinkedHashMap<>();
        for (NavigableMap<Long, String> steps : modes(task).values()) {
            steps.values().forEach(name -> terms.put(name, -1L));
            terms.put(steps.lastEntry().getValue(), steps.lastKey());
        }
        return Optional.of(terms);
    }

    @Override
    public Map<Integer, String> choices(int task) {
        Map<Integer, String> choices = new TreeMap<>();
        modes(task)
                .forEach((machine, steps) ->
                        choices.put(machine, steps.lastEntry().getValue()));
        choices.remove(ANY);
        return choices;
    }

    @Override
    List<TaskStart> placements(Map<String, Double> values, Rational unit) {
        List<TaskStart> placements = new ArrayList<>();
        sorted(values.keySet().stream().filter(name -> isSet(values, name)).toList())
                .forEach((task, modes) -> modes.forEach((machine, steps) -> placements.add(new TaskStart(
                        task,
                        machine == ANY ? OptionalInt.empty() : OptionalInt.of(machine),
                        unit.times(steps.firstKey())))));
        return placements;
    }
}
