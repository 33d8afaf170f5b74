package tandem.benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import tandem.cloud.Clouds;
import tandem.cloud.Frontiers;
import tandem.cloud.Planner;
import tandem.cloud.search.Frontier;
import tandem.format.instance.InstanceReader;
import tandem.format.options.InputOptions;
import tandem.problem.Cloud;
import tandem.problem.CloudInstance;
import tandem.problem.CloudJob;
import tandem.problem.Rational;
import tandem.problem.VmType;
import tandem.run.Runner;
import tandem.solver.Settings;
import tandem.solver.Solution;
import tandem.solver.Status;

/**
 * How fast {@code exact} proves the cheapest fleet, beside MASA. The rows on real data need the folder that
 * TANDEM_SAMPLES names. An argument keeps only the rows whose label contains it.
 */
public final class CloudBenchmark {
    private static final Settings SETTINGS = Settings.defaults().withThreads(1).withTimeLimit(20);
    private static final Map<String, String> TERABYTE = Map.of("input", "1TB", "shuffle", "200GB");
    private static final int REGIONS = 20;
    private static final long[] DEADLINES = {120, 300, 1200, 3600, 14_400, 86_400};

    /** A way of billing and of running a fleet. */
    private record Terms(String name, UnaryOperator<List<VmType>> types, String start, String perVm, String billing) {
        Terms(String name, String start, String perVm, String billing) {
            this(name, types -> types, start, perVm, billing);
        }

        CloudInstance applyTo(CloudInstance instance) {
            Cloud.Transfer transfer = name.contains("total") ? Cloud.Transfer.TOTAL : Cloud.Transfer.PER_TASK;
            Cloud cloud = Clouds.cloud(types.apply(instance.cloud().vmTypes()), start, perVm, billing, transfer);
            return new CloudInstance(instance.name(), cloud, instance.jobs());
        }
    }

    private static final Terms PLAIN = new Terms("no delays", "0", "0", "0");
    private static final Terms DELAYED = new Terms("delays, billed by the minute", "45", "0.2", "60");
    private static final List<Terms> TERMS = List.of(
            PLAIN,
            new Terms("delays", "45", "0.2", "0"),
            DELAYED,
            new Terms("start-up, billed by the hour", "45", "0", "3600"),
            new Terms("delays, 20 VMs a type", CloudBenchmark::withQuotas, "45", "0.2", "1"),
            new Terms("delays, total transfer", "45", "0.2", "0"));

    private final String filter;

    private CloudBenchmark(String filter) {
        this.filter = filter;
    }

    public static void main(String[] args) {
        CloudBenchmark benchmark = new CloudBenchmark(String.join(" ", args));
        System.out.println(
                "| Case | Runs | Proven | Infeasible | Slowest exact, s | Slowest masa, s | MASA's worst excess |");
        System.out.println("|---|--:|--:|--:|--:|--:|--:|");
        String samples = System.getenv("TANDEM_SAMPLES");
        if (samples != null) {
            benchmark.realData(Path.of(samples));
        }
        CloudJob job = Clouds.job("job", 1_000_000, 200_000, 400_000_000, 60_000_000, 7813);
        benchmark.deadlines("1,000 types", Clouds.instance(Cloud.of(synthetic(1000)), job));
        if (samples == null) {
            System.out.println("\nThe rows on real data were skipped: TANDEM_SAMPLES is not set.");
        }
    }

    private static Map<String, String> prices(Path samples) {
        return Map.of("vms", samples.resolve("vm/ec2-2019.csv").toString());
    }

    static CloudInstance terabyte(Path samples) {
        Map<String, String> options = new HashMap<>(prices(samples));
        options.putAll(TERABYTE);
        return (CloudInstance) InstanceReader.load(InputOptions.parse(options)).instance();
    }

    /** Returns a job of 200 mappers on 10 types, each of another family. */
    static CloudInstance tenTypes(int seed) {
        List<VmType> all = synthetic(1000);
        Random random = new Random(seed);
        List<VmType> types = IntStream.range(0, 10)
                .mapToObj(family -> all.get(100 * family + 10 * random.nextInt(10) + random.nextInt(7)))
                .toList();
        return Clouds.instance(Cloud.of(types), Clouds.job("job", 25_600, 5120, 10_240_000, 1_536_000, 200));
    }

    /** Goes through the terms seed by seed, first with a deadline of 20 minutes and then of an hour. */
    static CloudInstance varied(CloudInstance instance, int seed) {
        Terms terms = TERMS.get((seed - 1) % TERMS.size());
        // With total transfer each task moves all of the data, which takes longer than either deadline.
        long deadline = terms.name().contains("total") ? 86_400 : seed <= TERMS.size() ? 1200 : 3600;
        return by(terms.applyTo(instance), deadline);
    }

    private void realData(Path samples) {
        Map<String, String> prices = prices(samples);
        CloudInstance terabyte = terabyte(samples);
        deadlines("EC2", terabyte);
        CloudInstance swim = (CloudInstance) InstanceReader.read(
                samples.resolve("swim/FB-2009_samples_24_times_1hr_0.tsv"), InputOptions.parse(prices), note -> {});
        for (Terms terms : List.of(PLAIN, DELAYED)) {
            CloudInstance jobs = terms.applyTo(swim);
            row("EC2, SWIM's " + swim.jobs().size() + " jobs, " + terms.name(), List.of(jobs, by(jobs, 1800)), 60);
        }
        for (Terms terms : TERMS.subList(0, 3)) {
            frontier("EC2, frontier of 1 TB, " + terms.name(), terms.applyTo(terabyte));
        }
    }

    private void deadlines(String list, CloudInstance instance) {
        for (Terms terms : TERMS) {
            deadlineRow(list + ", 1 TB, " + terms.name(), terms.applyTo(instance));
        }
        Cloud launchable = Clouds.withTerms(
                new Terms("", "45", "0.2", "1").applyTo(instance).cloud(), "60", OptionalInt.of(1001), "0.5");
        deadlineRow(
                list + ", 1 TB, delays, a minimum, a fixed price, 1,001 vCPUs",
                new CloudInstance(instance.name(), launchable, instance.jobs()));
        deadlineRow(
                list + ", 1 TB, the same in " + REGIONS + " regions",
                new CloudInstance(instance.name(), inRegions(launchable), instance.jobs()));
    }

    private void deadlineRow(String label, CloudInstance loose) {
        List<CloudInstance> runs = new ArrayList<>(List.of(loose));
        Arrays.stream(DEADLINES).forEach(seconds -> runs.add(by(loose, seconds)));
        row(label, runs, SETTINGS.timeLimit());
    }

    /** Offers every type in each region, at up to a fifth more. */
    private static Cloud inRegions(Cloud cloud) {
        Random random = new Random(1);
        List<VmType> types = new ArrayList<>();
        for (int region = 0; region < REGIONS; region++) {
            for (VmType type : cloud.vmTypes()) {
                types.add(new VmType(
                        type.id(),
                        type.mapSlots(),
                        type.reduceSlots(),
                        type.mips(),
                        type.bandwidthMbps(),
                        type.pricePerHour().times(Rational.of(100 + random.nextInt(21), 100)),
                        type.maxCount(),
                        Optional.of("r" + region)));
            }
        }
        return cloud.withVmTypes(types);
    }

    private static CloudInstance by(CloudInstance instance, long seconds) {
        return instance.withJobs(instance.jobs().stream()
                .map(job -> job.withDeadline(Optional.of(Rational.of(seconds))))
                .toList());
    }

    private void row(String label, List<CloudInstance> runs, double seconds) {
        if (!label.contains(filter)) {
            return;
        }
        Settings settings = SETTINGS.withTimeLimit(seconds);
        List<Solution> exact = runs.stream()
                .map(instance -> Runner.solve("exact", Planner.exact(), instance, settings))
                .toList();
        List<Solution> masa = runs.stream()
                .map(instance -> Runner.solve("masa", Planner.masa(), instance, settings))
                .toList();
        double excess = 0;
        int missed = 0;
        for (int index = 0; index < runs.size(); index++) {
            if (masa.get(index).valid()) {
                excess = Math.max(excess, cost(masa.get(index)) / cost(exact.get(index)) - 1);
            } else if (exact.get(index).valid()) {
                missed++;
            }
        }
        long infeasible = count(exact, Status.INFEASIBLE);
        System.out.printf(
                Locale.ROOT,
                "| %s | %d | %d | %d | %.2f | %.2f | %.2f%%%s |%n",
                label,
                runs.size(),
                count(exact, Status.OPTIMAL) + infeasible,
                infeasible,
                slowest(exact),
                slowest(masa),
                100 * excess,
                missed == 0 ? "" : ", and no plan in " + missed);
    }

    private void frontier(String label, CloudInstance instance) {
        if (label.contains(filter)) {
            long began = System.nanoTime();
            Frontier masa = Clouds.inRun(
                    instance, SETTINGS, run -> Frontiers.masa(instance, run).get(0));
            long between = System.nanoTime();
            Frontier exact = Clouds.inRun(
                    instance, SETTINGS, run -> Frontiers.exact(instance, run).get(0));
            System.out.printf(
                    Locale.ROOT,
                    "| %s (%d points, MASA's has %d) | 1 | %d | 0 | %.2f | %.2f | |%n",
                    label,
                    exact.points().size(),
                    masa.points().size(),
                    exact.complete() ? 1 : 0,
                    (System.nanoTime() - between) / 1e9,
                    (between - began) / 1e9);
        }
    }

    private static double cost(Solution solution) {
        return solution.objective().orElseThrow().doubleValue();
    }

    private static long count(List<Solution> solutions, Status status) {
        return solutions.stream()
                .filter(solution -> solution.status() == status)
                .count();
    }

    private static double slowest(List<Solution> solutions) {
        return solutions.stream().mapToDouble(Solution::seconds).max().orElseThrow();
    }

    private static List<VmType> withQuotas(List<VmType> types) {
        return types.stream().map(type -> Clouds.withQuota(type, 20)).toList();
    }

    /** Families of ten sizes at one price per slot, where faster families cost more, as on real lists. */
    private static List<VmType> synthetic(int count) {
        Random random = new Random(1);
        List<VmType> types = new ArrayList<>();
        while (types.size() < count) {
            int mips = 800 + random.nextInt(1200);
            int network = 100 + random.nextInt(900);
            long perSlot = Math.round((0.3 * mips + 0.1 * network) * (1 + 0.2 * random.nextDouble()));
            for (int slots : new int[] {1, 2, 4, 8, 12, 16, 32, 48, 64, 96}) {
                int bandwidth = network + random.nextInt(2000) / slots;
                types.add(Clouds.type("t" + types.size(), slots, mips, bandwidth, slots * perSlot + "e-4"));
            }
        }
        return types;
    }
}
