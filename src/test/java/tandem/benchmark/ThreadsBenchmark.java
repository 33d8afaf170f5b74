package tandem.benchmark;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import tandem.api.Tandem;
import tandem.problem.Instance;
import tandem.solver.Settings;
import tandem.solver.Solution;
import tandem.solver.Status;

/** How much sooner each exact search ends on several threads than on one. An argument gives their number; the default is 2. */
public final class ThreadsBenchmark {
    private record Search(String solver, String label, String family, Map<String, String> parameters) {
        Instance instance(int seed) {
            Map<String, String> seeded = new HashMap<>(parameters);
            seeded.put("seed", Integer.toString(seed));
            return Tandem.generate(family, seeded);
        }
    }

    private static final List<Search> SEARCHES = List.of(
            new Search("flowshop-network", "F2, 175 jobs", "flowshop", Map.of("jobs", "175")),
            new Search(
                    "flowshop-search", "F2 with releases, 64 jobs", "flowshop", Map.of("jobs", "64", "spread", "25")),
            new Search(
                    "branch-and-bound", "Unrelated 3+3, 22 jobs", "unrelated", Map.of("machines", "3+3", "jobs", "22")),
            new Search(
                    "mapreduce-dp",
                    "Map-reduce 3+2, 10 jobs",
                    "mapreduce",
                    Map.of("machines", "3+2", "maps", "3", "reduces", "2", "jobs", "10")),
            new Search(
                    "preemptive-dp",
                    "Preemptive map-reduce 3+2, 8 jobs",
                    "mapreduce",
                    Map.of("machines", "3+2", "maps", "3", "reduces", "2", "jobs", "8", "preemptive", "true")));

    private static final int SEEDS = 3;
    private static final Settings SETTINGS = Settings.defaults().withTimeLimit(300);

    private ThreadsBenchmark() {}

    public static void main(String[] args) {
        int threads = args.length == 0 ? 2 : Integer.parseInt(args[0]);
        System.out.printf(Locale.ROOT, "| Solver | Instances | One thread, s | %d threads, s | Speed-up |%n", threads);
        System.out.println("|---|---|--:|--:|--:|");
        for (Search search : SEARCHES) {
            // Lets Java compile the search, which would otherwise count against the first figure.
            Tandem.solve(search.instance(0), search.solver(), SETTINGS.withTimeLimit(4));
            double one = seconds(search, 1);
            double several = seconds(search, threads);
            System.out.printf(
                    Locale.ROOT,
                    "| `%s` | %s | %.1f | %.1f | %.2f |%n",
                    search.solver(),
                    search.label(),
                    one,
                    several,
                    one / several);
        }
    }

    private static double seconds(Search search, int threads) {
        return IntStream.rangeClosed(1, SEEDS)
                .mapToDouble(seed -> {
                    Solution solution =
                            Tandem.solve(search.instance(seed), search.solver(), SETTINGS.withThreads(threads));
                    if (solution.status() != Status.OPTIMAL) {
                        throw new IllegalStateException(search.solver() + " did not prove seed " + seed);
                    }
                    return solution.seconds();
                })
                .sum();
    }
}
