package tandem.certify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import tandem.bound.combinatorial.LoadBound;
import tandem.format.JsonObject;
import tandem.problem.Job;
import tandem.problem.Stage;
import tandem.shop.Shop;
import tandem.solver.Conflict;

/** The proofs that some job must be late: for a maximum, and for infeasibility. A few of the jobs often suffice. */
record LatenessProofs(Shop shop) {
    /** Returns the loads of the jobs that crowd each pool most. The checker's own test begins at the first release. */
    List<JsonObject> criticalLoads(IntToLongFunction date) {
        return criticalJobs(date).stream().map(jobs -> proof("loads", jobs)).toList();
    }

    /** Returns searches over the same jobs, where these are few enough. */
    List<JsonObject> criticalSearches(IntToLongFunction date) {
        return criticalJobs(date).stream()
                .flatMap(jobs -> search(jobs).stream())
                .toList();
    }

    /** Returns the searches over all jobs. */
    List<JsonObject> searches() {
        List<JsonObject> proofs = new ArrayList<>();
        search(IntStream.range(0, shop.jobs()).toArray()).ifPresent(proofs::add);
        if (!proofs.isEmpty() && reversible()) {
            proofs.add(JsonObject.of("method", "tasks").with("reversed", true));
        }
        return proofs;
    }

    /** Returns the quickest first. Only the jobs of the conflict, or else those with deadlines, matter. */
    List<JsonObject> ofInfeasibility(Optional<Conflict> conflict) {
        Optional<Set<String>> named = conflict.map(found -> Set.copyOf(found.jobs()));
        int[] jobs = IntStream.range(0, shop.jobs())
                .filter(job -> named.map(ids -> ids.contains(shop.id(job))).orElse(shop.deadline(job) < Shop.NEVER))
                .toArray();
        List<JsonObject> proofs = new ArrayList<>(List.of(proof("loads", jobs)));
        proofs.addAll(criticalLoads(shop::deadline));
        search(jobs).ifPresent(proofs::add);
        return proofs;
    }

    private List<int[]> criticalJobs(IntToLongFunction date) {
        return LoadBound.criticalJobs(shop, date).stream()
                .filter(jobs -> jobs.length < shop.jobs())
                .toList();
    }

    private boolean reversible() {
        List<Job> jobs = shop.instance().jobs();
        return shop.costFunction().isMakespan()
                && !shop.preemptive()
                && jobs.stream()
                        .allMatch(job -> job.release().equals(jobs.get(0).release())
                                && job.shuffle().signum() == 0
                                && job.deadline().isEmpty());
    }

    private Optional<JsonObject> search(int[] jobs) {
        int tasks = Arrays.stream(jobs)
                .map(job -> shop.tasks(job, Stage.MAP) + shop.tasks(job, Stage.REDUCE))
                .sum();
        return tasks > ShopProver.searchedTasks(shop)
                ? Optional.empty()
                : Optional.of(proof(shop.preemptive() ? "preemptions" : "tasks", jobs));
    }

    private JsonObject proof(String method, int[] jobs) {
        JsonObject proof = JsonObject.of("method", method);
        return jobs.length == shop.jobs()
                ? proof
                : proof.with("jobs", Arrays.stream(jobs).mapToObj(shop::id).toList());
    }
}
