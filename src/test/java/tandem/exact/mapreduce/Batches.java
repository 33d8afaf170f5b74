package tandem.exact.mapreduce;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import tandem.problem.Job;
import tandem.problem.Machines;
import tandem.problem.Objective;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.problem.Task;
import tandem.shop.ShopRun;

/** Seeded jobs that are released together, rich in ties, twins, empty tasks and jobs without maps. */
final class Batches {
    private final SplittableRandom random;
    private final int longest;

    private Batches(long seed) {
        random = new SplittableRandom(seed);
        longest = List.of(2, 5, 12, 40, 5_000).get(random.nextInt(5));
    }

    /** Returns an instance of at most so many tasks, on shared machines if the seed is even. */
    static SchedulingInstance of(long seed, int tasks) {
        return new Batches(seed).instance(seed, tasks);
    }

    /** Runs the search alone. Its narrow pass spares the wide one a search below a poor incumbent, and has the same rules. */
    static void search(ShopRun run) {
        LayeredSearch search = new LayeredSearch(run);
        search.run(Pass.exact(20));
        search.run(Pass.exact(Integer.MAX_VALUE));
    }

    /** Runs a search that merges labels, with radii and room that vary by the shop, from plenty to far too little. */
    static void searchWithMerges(ShopRun run) {
        SplittableRandom random = new SplittableRandom(run.shop().horizon());
        LayeredSearch search = new LayeredSearch(run);
        long radius = 1 + random.nextLong(Jobs.longestTask(run.shop()));
        search.run(Pass.beam(1 + random.nextInt(10), radius));
        for (long each : new long[] {radius, radius / 4}) {
            int width = random.nextInt(4) == 0 ? 1 + random.nextInt(30) : Integer.MAX_VALUE;
            search.run(Pass.relaxed(width, each, random.nextInt(4) == 0 ? random.nextInt(100_000) : Long.MAX_VALUE));
        }
        search.run(Pass.exact(Integer.MAX_VALUE));
    }

    private SchedulingInstance instance(long seed, int tasks) {
        Machines machines = seed % 2 == 0
                ? Machines.shared(List.of(1, 2, 2, 3, 3, 4).get(random.nextInt(6)))
                : Machines.of(1 + random.nextInt(3), 1 + random.nextInt(3));
        Rational release = Rational.of(random.nextInt(3) == 0 ? random.nextInt(20) : 0);
        boolean weights = random.nextBoolean();
        List<Job> jobs = new ArrayList<>();
        for (int left = tasks; left > 0; ) {
            int reduces = 1 + random.nextInt(Math.min(3, left));
            List<Task> maps = tasks(random.nextInt(Math.min(3, left - reduces) + 1));
            Rational weight = weights ? Rational.of(1 + random.nextInt(8), 2) : Rational.ONE;
            Job job = new Job("j" + jobs.size(), release, weight, maps, tasks(reduces));
            if (!jobs.isEmpty() && size(jobs.get(0)) <= left && random.nextInt(6) == 0) {
                job = jobs.get(0).withId(job.id()).withWeight(weight);
            }
            jobs.add(job);
            left -= size(job);
        }
        return SchedulingInstance.of("seed-" + seed, machines, jobs)
                .withObjective(random.nextBoolean() ? Objective.FLOWTIME : Objective.COMPLETION);
    }

    private static int size(Job job) {
        return job.maps().size() + job.reduces().size();
    }

    private List<Task> tasks(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> index > 0 && random.nextInt(20) == 0 ? 0 : 1 + random.nextInt(longest))
                .map(time -> Task.of(Rational.of(time)))
                .toList();
    }
}
