package tandem.certify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tandem.api.Tandem;
import tandem.check.Certificates;
import tandem.check.CloudFile;
import tandem.check.Ruling;
import tandem.cloud.Clouds;
import tandem.cloud.Naive;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.problem.Cloud;
import tandem.problem.CloudInstance;
import tandem.problem.CloudJob;
import tandem.problem.Rational;
import tandem.solver.InternalErrorException;
import tandem.solver.Settings;
import tandem.solver.Solution;
import tandem.verify.PlanFigures;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Judges cloud certificates against a listing of every plan, whatever the hints are. */
@Tag("slow")
class CloudSoundnessTest {
    private static final Settings SETTINGS = Settings.defaults().withThreads(1).withTimeLimit(600);
    private static final Rational HAIR = Rational.parse("1e-30");
    private static final int CASES = Integer.getInteger("cases", 150);

    private record Case(CloudInstance instance, Rational optimum, Random random) {
        /** Returns the prover's hints for any threshold, even one that no solver would aim at. */
        ObjectNode certificate(Rational claim, Rational threshold, Rational secondPrice) {
            CloudFile file = CloudFile.parse(Certificates.text(instance));
            List<Object> jobs = file.jobs().stream()
                    .map(job -> new BoxTree(threshold, secondPrice, () -> false)
                            .hints(file, job)
                            .orElseThrow())
                    .toList();
            return Certificates.tree(Certificates.of(
                    instance,
                    claim,
                    JsonOut.line(JsonObject.of("method", "fleets")
                            .with("secondPrice", JsonOut.exact(secondPrice))
                            .with("jobs", jobs))));
        }

        @Override
        public String toString() {
            return Certificates.text(instance);
        }
    }

    /** Returns feasible instances with caps at or near their plans. Those of several jobs have a total deadline. */
    private static List<Case> cases(int count, int jobs) {
        List<Case> cases = new ArrayList<>();
        for (Random random = new Random(jobs); cases.size() < count; ) {
            Cloud cloud = Clouds.withRandomTerms(random, Clouds.randomCloud(random, 1 + random.nextInt(3), 3));
            List<CloudJob> capped = new ArrayList<>();
            List<PlanFigures> totals = List.of(new PlanFigures(Rational.ZERO, Rational.ZERO));
            while (capped.size() < jobs) {
                CloudJob loose = Clouds.randomJob(random, "j" + capped.size(), 1 + random.nextInt(6));
                List<PlanFigures> frontier = Naive.frontier(cloud, loose, false);
                CloudJob job =
                        jobs > 1 && random.nextInt(4) > 0 ? loose : Clouds.withRandomCaps(random, loose, frontier);
                capped.add(job);
                totals = sums(totals, Naive.within(frontier, job.deadline(), job.budget()));
            }
            Optional<Rational> deadline = jobs == 1 || totals.isEmpty()
                    ? Optional.empty()
                    : Optional.of(totals.get(random.nextInt(totals.size())).makespan());
            CloudInstance instance = new CloudInstance("test", cloud.withTotalDeadline(deadline), capped);
            Naive.cheapest(Naive.within(totals, deadline, Optional.empty()))
                    .filter(best -> best.cost().signum() > 0)
                    .ifPresent(best -> cases.add(new Case(instance, best.cost(), new Random(cases.size()))));
        }
        return cases;
    }

    private static List<PlanFigures> sums(List<PlanFigures> some, List<PlanFigures> others) {
        return some.stream()
                .flatMap(one -> others.stream()
                        .map(other -> new PlanFigures(
                                one.makespan().plus(other.makespan()),
                                one.cost().plus(other.cost()))))
                .toList();
    }

    @Test
    void certifiesTheOptimumOfBruteForce() {
        for (int jobs : new int[] {1, 3}) {
            for (Case each : cases(CASES / 3, jobs)) {
                Solution solution = Tandem.solve(each.instance(), "exact", SETTINGS);
                Certificate certificate = Certifier.certify(each.instance(), solution, SETTINGS);
                assertThat(certificate.lowerBound()).as("%s", each).isEqualTo(each.optimum());
                assertThat(Certificates.check(certificate.text()).optimal()).isTrue();
            }
        }
    }

    @Test
    void theBestHintsForAFalseClaimLeadToTheOptimum() {
        for (Case each : cases(3 * CASES, 1)) {
            Rational claim = each.optimum().plus(HAIR);
            Rational threshold = each.random().nextInt(4) == 0 ? claim.times(2) : claim;
            Ruling ruling = Certificates.check(each.certificate(claim, threshold, Rational.ZERO));
            assertThat(ruling.valid()).isFalse();
            assertThat(Certificates.reached(ruling)).as("%s", each).isEqualTo(each.optimum());
        }
    }

    @Test
    void noPriceOfASecondAndNoThresholdGetsPastTheOptimum() {
        for (Case each : cases(CASES, 2)) {
            Rational deadline = each.instance().cloud().totalDeadline().orElseThrow();
            Rational price = each.optimum().times(each.random().nextInt(4)).dividedBy(deadline.plus(Rational.ONE));
            Rational claim = each.optimum().plus(HAIR);
            Rational enough = claim.plus(price.times(deadline));
            assertThat(Certificates.reached(Certificates.check(each.certificate(claim, enough, price))))
                    .as("%s", each)
                    .isEqualTo(each.optimum());
            Rational less = enough.times(1 + each.random().nextInt(9)).dividedBy(10);
            assertThat(Certificates.reached(Certificates.check(each.certificate(claim, less, price))))
                    .as("%s", each)
                    .isLessThanOrEqualTo(each.optimum());
        }
    }

    @Test
    void randomZeroAndHugeWeightsOnRandomTreesNeverGetPastTheOptimum() {
        int ended = 0;
        for (Case each : cases(2 * CASES, 1)) {
            Random random = each.random();
            Rational claim = each.optimum().plus(HAIR);
            ObjectNode certificate = each.certificate(claim, claim, Rational.ZERO);
            ObjectNode hints = (ObjectNode) certificate.at("/proof/jobs/0");
            JsonNode good = hints.get("steps");
            for (Supplier<Object> weight : List.<Supplier<Object>>of(
                    () -> 0,
                    () -> BigDecimal.valueOf(random.nextInt(4), random.nextInt(5)),
                    () -> BigDecimal.valueOf(random.nextInt(2), -90),
                    () -> random.nextInt(8) - 1)) {
                ArrayNode steps = hints.putArray("steps");
                good.forEach(step -> disturb(step, steps, weight, random));
                Ruling ruling = Certificates.check(certificate);
                assertThat(ruling.status()).as("%s", certificate).isEqualTo(Ruling.Status.UNCONFIRMED);
                ended += ruling.proven().isPresent() ? 1 : 0;
            }
        }
        assertThat(ended).as("proofs that ran to their end").isGreaterThan(3 * CASES);
    }

    /** Keeps a split. Of a box to search it replaces some weights, and may split it first, even outside its range. */
    private static void disturb(JsonNode step, ArrayNode steps, Supplier<Object> weight, Random random) {
        if (step.size() == 2) {
            steps.add(step);
        } else if (random.nextInt(8) == 0) {
            List<String> names = List.of("mapPaces", "reducePaces", "mappers", "reducers", "seconds");
            String along = names.get(random.nextInt(names.size()));
            steps.addArray().add(along).add(random.nextInt(along.equals("seconds") ? 100 : 4));
            disturb(step, steps, weight, random);
            disturb(step, steps, weight, random);
        } else {
            ArrayNode weights = steps.addArray();
            step.forEach(old -> weights.addPOJO(random.nextInt(3) == 0 ? old : weight.get()));
        }
    }

    @Test
    void aSolverThatCallsADearerFleetOptimalIsCaught() {
        CloudInstance mixing = (CloudInstance) Tandem.read(Path.of("instances/cloud/mixing-pays.json"));
        Solution masa = Tandem.solve(mixing, "masa", SETTINGS);
        Certificate honest = Certifier.certify(mixing, masa, SETTINGS);
        assertThat(honest.lowerBound()).isEqualTo(Rational.of(10));
        assertThat(honest.shortfall()).contains("the solution is not optimal");

        assertThatThrownBy(() -> Certifier.certify(mixing, Optional.of(masa), masa.objective(), List.of(), SETTINGS))
                .isInstanceOf(InternalErrorException.class)
                .hasMessageContaining("below its proven optimum 14.4");
    }
}
