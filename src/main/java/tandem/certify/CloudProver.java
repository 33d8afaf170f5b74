package tandem.certify;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import tandem.check.CloudFile;
import tandem.cloud.Frontiers;
import tandem.cloud.Planner;
import tandem.cloud.search.Frontier;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.format.instance.InstanceWriter;
import tandem.problem.Allocation;
import tandem.problem.CloudInstance;
import tandem.problem.Rational;
import tandem.run.Runner;
import tandem.solver.InternalErrorException;
import tandem.solver.Settings;
import tandem.solver.Solution;
import tandem.solver.Status;
import tandem.verify.PlanFigures;

/** Finds the hints for a cloud instance: a threshold for each job, and a tree of boxes that proves it. */
final class CloudProver {
    /** The share of the time left that one search may take. The check of its hints takes no longer than it did. */
    private static final double SHARE = 0.45;
    /** By how many thousandths the thresholds are lowered, each time that their proof is out of reach. */
    private static final List<Integer> RETREATS = List.of(0, 5, 50, 500);

    private final CloudInstance instance;
    private final Attempts attempts;
    private final CloudFile file;

    CloudProver(CloudInstance instance, Attempts attempts) {
        this.instance = instance;
        this.attempts = attempts;
        this.file = CloudFile.parse(JsonOut.line(InstanceWriter.document(instance)));
    }

    void prove() {
        if (attempts.open()) {
            thresholds().ifPresent(this::proveOrRetreat);
        }
    }

    private void proveOrRetreat(JobThresholds wanted) {
        for (int retreat : RETREATS) {
            if (!attempts.open() || proves(wanted.lowered(retreat))) {
                return;
            }
        }
    }

    /** Takes each job's own optimum, unless the total deadline keeps their sum below the aim. */
    private Optional<JobThresholds> thresholds() {
        boolean coupled = instance.cloud().totalDeadline().isPresent();
        CloudInstance apart = new CloudInstance(
                instance.name(), instance.cloud().withTotalDeadline(Optional.empty()), instance.jobs());
        if (!coupled && attempts.aimIsProven() && attempts.solution().isPresent()) {
            return Optional.of(costs(attempts.solution().get(), true));
        }
        Solution best = Runner.solve("exact", Planner.exact(), apart, attempts.settings(SHARE));
        if (best.upperBound().isEmpty()) {
            return Optional.empty();
        }
        JobThresholds own = costs(best, best.status() == Status.OPTIMAL);
        if (!coupled && best.upperBound().get().isBelow(attempts.aim())) {
            attempts.blame("the solution is not optimal");
        }
        if (coupled && best.upperBound().get().isBelow(attempts.aim())) {
            return JobThresholds.underDeadline(instance, frontiers(), attempts.aim())
                    .or(() -> Optional.of(own));
        }
        return Optional.of(own);
    }

    private JobThresholds costs(Solution solution, boolean proven) {
        Allocation allocation = solution.allocation().orElseThrow();
        List<PlanFigures> figures = PlanFigures.of(instance, allocation);
        Map<String, Rational> byJob = new HashMap<>();
        allocation
                .plans()
                .forEach(plan -> byJob.put(plan.job(), figures.get(byJob.size()).cost()));
        return new JobThresholds(
                Rational.ZERO,
                instance.jobs().stream()
                        .map(job -> Objects.requireNonNull(byJob.get(job.id())))
                        .toList(),
                proven);
    }

    private List<Frontier> frontiers() {
        AtomicReference<List<Frontier>> found = new AtomicReference<>(List.of());
        Runner.solve(
                "certificate",
                (unused, run) -> found.set(Frontiers.exact(instance, run)),
                instance,
                attempts.settings(SHARE));
        return Objects.requireNonNull(found.get());
    }

    /** Returns whether the hints were found in time, and puts them before the checker if so. */
    private boolean proves(JobThresholds wanted) {
        Settings settings = attempts.settings(SHARE);
        long began = System.nanoTime();
        BooleanSupplier stopped =
                () -> settings.cancelled() || (System.nanoTime() - began) / 1e9 > settings.timeLimit();
        List<Object> jobs = new ArrayList<>();
        for (CloudFile.Job job : file.jobs()) {
            Rational threshold = wanted.thresholds().get(jobs.size());
            BoxTree tree = new BoxTree(threshold, wanted.secondPrice(), stopped);
            Optional<Object> hints = tree.hints(file, job);
            if (wanted.leastOfAll() && tree.plansFound()) {
                throw new InternalErrorException("the certificate's search found a plan for job \"" + job.id()
                        + "\" below its proven optimum " + threshold);
            }
            if (hints.isEmpty()) {
                attempts.blame("time or memory ran out");
                return false;
            }
            jobs.add(hints.get());
        }
        JsonObject proof = JsonObject.of("method", "fleets")
                .with("secondPrice", JsonOut.exact(wanted.secondPrice()))
                .with("jobs", jobs);
        attempts.attempt(attempts.aim(), proof, 1);
        return true;
    }
}
