package tandem.cloud;

import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tandem.cloud.cost.CostModel;
import tandem.cloud.cost.Fleet;
import tandem.cloud.cost.Market;
import tandem.cloud.deadline.PlanningMethod;
import tandem.cloud.deadline.Selection;
import tandem.cloud.deadline.SharedDeadline;
import tandem.cloud.masa.Masa;
import tandem.cloud.mixed.MixedSearch;
import tandem.cloud.search.FleetQuery;
import tandem.cloud.search.FleetSearch;
import tandem.cloud.search.TimeShare;
import tandem.problem.Allocation;
import tandem.problem.CloudInstance;
import tandem.problem.CloudJob;
import tandem.problem.Plan;
import tandem.problem.Rational;
import tandem.solver.Run;
import tandem.text.Figures;

/**
 * One run of a {@link Planner}.
 *
 * <ol>
 *   <li>An exact method starts from the user's plans and from MASA's, so that it has an answer early.
 *   <li>Each job gets its cheapest fleet within its own deadline and budget.
 *   <li>If their makespans add up to more than the total deadline, the method trades cost for time.
 *   <li>For each job with no fleet, it finds the caps that would do.
 * </ol>
 */
public final class Planning {
    /** The fleets that a method considers. Only one that considers all of them proves anything. */
    public enum Scope {
        ONE_TYPE,
        ALL_FLEETS
    }

    /** What is known of one job. */
    private static final class JobState {
        final CloudJob job;
        Optional<Fleet> fleet = Optional.empty();
        Rational bound = Rational.ZERO;
        boolean searched;

        JobState(CloudJob job) {
            this.job = job;
        }
    }

    /** A job that ran out of its share of the time gets a second turn, with what the others left. */
    private static final int TURNS = 2;

    private final CloudInstance instance;
    private final Market market;
    private final PlanningMethod method;
    private final boolean exact;
    private final Run run;
    private final List<JobState> entries;

    Planning(CloudInstance instance, PlanningMethod method, Scope scope, Run run) {
        this.instance = instance;
        this.market = new Market(instance.cloud());
        this.method = method;
        this.exact = scope == Scope.ALL_FLEETS;
        this.run = run;
        this.entries = instance.jobs().stream().map(JobState::new).toList();
    }

    void plan() {
        if (exact) {
            start();
        }
        for (int turn = 0; turn < TURNS; turn++) {
            searchAll(method);
        }
        if (exact) {
            run.bound(Fleet.total(entries, entry -> entry.bound));
        } else if (entries.stream().anyMatch(entry -> !entry.searched && entry.fleet.isPresent())) {
            run.note("the search was cut short, so a fleet of one type may be cheaper than that planned");
        }
        List<JobState> planned =
                entries.stream().filter(entry -> entry.fleet.isPresent()).toList();
        if (planned.size() == entries.size()) {
            fit(planned, exact).ifPresent(fleets -> run.offer(Allocation.of(Fleet.plans(fleets))));
        } else {
            List<Allocation.Unplanned> unplanned = explainUnplanned();
            run.offer(new Allocation(Fleet.plans(fit(planned, false).orElse(List.of())), unplanned));
        }
    }

    private void start() {
        run.start().map(Allocation.class::cast).ifPresent(allocation -> {
            run.offer(allocation);
            // A plan that leaves its region for the verifier to find counts as an answer, but seeds no search.
            boolean regions = !instance.cloud().regions().isEmpty();
            Map<String, Plan> plans = allocation.plans().stream()
                    .filter(plan -> plan.region().isPresent() == regions)
                    .collect(Collectors.toMap(Plan::job, plan -> plan));
            for (JobState entry : entries) {
                entry.fleet = Optional.ofNullable(plans.get(entry.job.id()))
                        .map(plan -> new CostModel(market, entry.job).fleet(market.shares(plan)));
            }
        });
        searchAll(Masa::new);
        for (JobState entry : entries) {
            entry.searched = false;
            entry.bound = Rational.ZERO;
        }
        List<Fleet> fleets = fleets(entries);
        if (fleets.size() == entries.size() && SharedDeadline.isMet(instance.cloud(), fleets)) {
            run.offer(Allocation.of(Fleet.plans(fleets)));
        }
    }

    private void searchAll(PlanningMethod search) {
        List<JobState> open = entries.stream()
                .filter(entry -> !entry.searched)
                .sorted(Comparator.comparingInt(entry -> entry.job.maxMaps()))
                .toList();
        for (int index = 0; index < open.size() && !run.stopped(); index++) {
            JobState entry = open.get(index);
            CostModel request = new CostModel(market, entry.job);
            FleetQuery goal = FleetQuery.cheapest(request);
            entry.fleet.ifPresent(goal::offer);
            entry.searched = search.apply(request).search(goal, TimeShare.next(run, open.size() - index));
            entry.fleet = goal.best();
            Rational proven = entry.bound.max(market.costBound(goal.bound()));
            entry.bound = entry.fleet
                    .map(fleet -> entry.searched ? fleet.cost() : fleet.cost().min(proven))
                    .orElse(proven);
        }
    }

    /** Meets the total deadline. With {@code prove}, these are all the jobs and the method is exact. */
    private Optional<List<Fleet>> fit(List<JobState> planned, boolean prove) {
        List<Fleet> cheapest = fleets(planned);
        if (SharedDeadline.isMet(instance.cloud(), cheapest)) {
            return Optional.of(cheapest);
        }
        List<CloudJob> jobs = planned.stream().map(entry -> entry.job).toList();
        SharedDeadline problem = SharedDeadline.of(market, jobs, cheapest, method, run);
        if (problem.shortest().isAbove(problem.cap())) {
            reportMiss(problem, prove && problem.proven());
            return Optional.empty();
        }
        Selection selection = method.share(problem, run);
        if (prove) {
            run.bound(selection.bound());
        }
        return Optional.of(selection.chosen());
    }

    private void reportMiss(SharedDeadline problem, boolean proven) {
        if (proven) {
            run.infeasible();
        }
        run.detail("shortestTotalDeadline", problem.shortest());
        run.note("the total deadline of " + Figures.value(problem.cap().toDecimal())
                + " s is too short: the fastest fleets " + (proven ? "" : "found ") + "within the budgets take "
                + Figures.value(problem.shortest().toDecimal(), RoundingMode.CEILING) + " s in all");
    }

    private static List<Fleet> fleets(List<JobState> some) {
        return some.stream().flatMap(entry -> entry.fleet.stream()).toList();
    }

    private List<Allocation.Unplanned> explainUnplanned() {
        List<JobState> left =
                entries.stream().filter(entry -> entry.fleet.isEmpty()).toList();
        if (left.stream().anyMatch(entry -> !entry.searched)) {
            run.note("the search was cut short, so a job without a plan may still have one");
        }
        if (!exact) {
            run.note("only fleets of one type were tried; a mixed fleet may fit, and exact would find it");
        } else if (left.stream().anyMatch(entry -> entry.searched)) {
            run.infeasible();
        }
        List<Allocation.Unplanned> unplanned = new ArrayList<>();
        for (JobState entry : left) {
            unplanned.add(advise(entry.job, TimeShare.next(run, left.size() - unplanned.size())));
        }
        return unplanned;
    }

    private Allocation.Unplanned advise(CloudJob job, Run part) {
        CostModel request = new CostModel(market, job);
        List<FleetSearch> searches =
                exact ? List.of(new Masa(request), new MixedSearch(request)) : List.of(new Masa(request));
        FleetQuery soonest = FleetQuery.fastest(request, job.budget());
        FleetQuery cheapest = FleetQuery.cheapest(request, job.deadline(), Optional.empty());
        boolean complete = true;
        for (FleetSearch search : searches) {
            complete &= !part.stopped() && search.search(cheapest, part) && search.search(soonest, part);
        }
        if (!complete) {
            run.note("the search was cut short, so a shorter deadline or a lower budget than those stated may fit");
        }
        return new Allocation.Unplanned(
                job.id(), soonest.best().map(Fleet::makespan), cheapest.best().map(Fleet::cost));
    }
}
