package tandem.cloud.fit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.cloud.Clouds;
import tandem.format.fit.PricedTypes;
import tandem.format.price.PriceList;
import tandem.format.source.Source;
import tandem.problem.Rational;
import tandem.problem.VmType;

/**
 * One job on one input, measured on many fleets.
 *
 * @param types the measured types
 * @param seconds the runs of each configuration
 */
public record Workload(List<VmType> types, Map<Configuration, List<Double>> seconds) {
    /** Reads the C3O runs. Those that agree in the job's parameters are one workload. */
    public static List<Workload> read(Path samples) throws IOException {
        PricedTypes prices = prices(samples);
        Map<List<String>, List<Measurement>> runs = new LinkedHashMap<>();
        for (String program : List.of("grep", "kmeans", "pagerank", "sgd", "sort")) {
            List<String> lines = Files.readAllLines(samples.resolve("runs/" + program + ".tsv"));
            for (String line : lines.subList(1, lines.size())) {
                List<String> cells = List.of(line.split("\t", -1));
                // The size of the input follows from the parameters after it, and five rows state it wrongly.
                List<String> job =
                        List.of(program, cells.subList(5, cells.size() - 1).toString());
                Configuration configuration = Configuration.of(
                        cells.get(1), prices.named(cells.get(1)).vcpus(), Integer.parseInt(cells.get(0)), 0);
                runs.computeIfAbsent(job, key -> new ArrayList<>())
                        .add(new Measurement(configuration, Double.parseDouble(cells.get(cells.size() - 1))));
            }
        }
        return runs.values().stream()
                .map(some -> of(
                        some.stream()
                                .map(run -> prices.named(run.configuration().type()))
                                .distinct()
                                .map(type -> Clouds.type(
                                        type.id(),
                                        type.vcpus(),
                                        1,
                                        1,
                                        type.pricePerHour().toString()))
                                .toList(),
                        some))
                .toList();
    }

    public static PricedTypes prices(Path samples) {
        return PricedTypes.of(Source.read(
                samples.resolve("vm/ec2-2019.csv"),
                note -> {},
                source -> PriceList.read(
                        source,
                        new PriceList.ReadingOptions(Optional.empty(), Optional.empty(), Optional.empty(), false))));
    }

    private static Workload of(List<VmType> types, List<Measurement> runs) {
        return new Workload(
                types,
                runs.stream()
                        .collect(Collectors.groupingBy(
                                Measurement::configuration,
                                LinkedHashMap::new,
                                Collectors.mapping(Measurement::seconds, Collectors.toList()))));
    }

    /** Makes up jobs that slow down when memory is short, on sizes that the public runs lack, with one noisy run each. */
    public static List<Workload> simulated(int count) {
        Random random = new Random(1);
        return Stream.generate(() -> simulated(random)).limit(count).toList();
    }

    private static Workload simulated(Random random) {
        double start = random.nextDouble(20, 200);
        double perVm = random.nextDouble(2);
        double work = random.nextDouble(3_000, 40_000);
        double neededGb = random.nextDouble(250);
        double sizeEffect = 0.1 * random.nextGaussian();
        List<VmType> types = new ArrayList<>();
        List<Measurement> runs = new ArrayList<>();
        for (int gbPerVcpu : new int[] {2, 4, 8}) {
            double familyWork = work * Math.exp(0.12 * random.nextGaussian());
            for (int vcpus : new int[] {2, 4, 8}) {
                String id = "f" + gbPerVcpu + "." + vcpus;
                types.add(Clouds.type(
                        id,
                        vcpus,
                        1,
                        1,
                        Rational.of(vcpus * (16L + gbPerVcpu), 400).toString()));
                double typeWork =
                        familyWork * Math.pow(vcpus / 4.0, sizeEffect) * Math.exp(0.05 * random.nextGaussian());
                for (int vms : IntStream.of(4, 6, 8, 10, 12, 16, 24, 32, 48)
                        .filter(each -> each * vcpus <= 96)
                        .toArray()) {
                    double spill = 1 + 0.8 * Math.max(0, 1 - vms * (vcpus * gbPerVcpu - 1) / neededGb);
                    double seconds = start + perVm * vms + typeWork * spill / (vms * vcpus);
                    runs.add(new Measurement(
                            Configuration.of(id, vcpus, vms, 0), seconds * Math.exp(0.07 * random.nextGaussian())));
                }
            }
        }
        return of(types, runs);
    }

    /** Draws some configurations of each family, or of each type where there are fewer than three families, and one run of each. */
    List<Measurement> draw(Random random, int perGroup) {
        boolean byFamily =
                seconds.keySet().stream().map(Configuration::family).distinct().count() >= 3;
        List<Measurement> drawn = new ArrayList<>();
        for (List<Configuration> group : seconds.keySet().stream()
                .collect(Collectors.groupingBy(
                        each -> byFamily ? each.family() : each.type(), LinkedHashMap::new, Collectors.toList()))
                .values()) {
            List<Configuration> shuffled = new ArrayList<>(group);
            Collections.shuffle(shuffled, random);
            shuffled.subList(0, perGroup)
                    .forEach(each -> drawn.add(new Measurement(
                            each, runs(each).get(random.nextInt(runs(each).size())))));
        }
        return drawn;
    }

    List<Double> runs(Configuration configuration) {
        return Objects.requireNonNull(seconds.get(configuration));
    }

    double median(Configuration configuration) {
        return Repeats.median(runs(configuration));
    }

    VmType type(Configuration configuration) {
        return types.stream()
                .filter(type -> type.id().equals(configuration.type()))
                .findFirst()
                .orElseThrow();
    }

    double cost(Configuration configuration, double time) {
        return type(configuration).pricePerHour().doubleValue() * configuration.count() * time;
    }
}
