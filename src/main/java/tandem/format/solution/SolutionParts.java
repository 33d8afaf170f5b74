package tandem.format.solution;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tandem.engine.MemoryBudget;
import tandem.format.source.Phrases;
import tandem.format.source.Tally;
import tandem.problem.Allocation;
import tandem.problem.BadInputException;
import tandem.problem.Limits;
import tandem.problem.Machines;
import tandem.problem.Plan;
import tandem.problem.Rational;
import tandem.verify.Submission;

/** Collects the parts of a solution, from a document or a sheet, within a limit on their number. */
final class SolutionParts {
    /** A preemptive schedule has more pieces than tasks. */
    private static final int MOST_ITEMS = 3 * Limits.TASKS;

    private static final int BYTES_PER_ITEM = 200;

    private final List<Submission.StatedPiece> entries = new ArrayList<>();
    private final List<String> order = new ArrayList<>();
    private final List<Plan> plans = new ArrayList<>();
    private final List<Allocation.Unplanned> unplanned = new ArrayList<>();
    private final Map<String, Rational> makespans = new LinkedHashMap<>();
    private final Map<String, Rational> costs = new LinkedHashMap<>();
    private final Map<String, String> ids = new HashMap<>();
    private final long itemsThatFit = MemoryBudget.WHOLE_HEAP.bytes() / BYTES_PER_ITEM;
    private int items;

    /** Returns one copy of a job's id for all of its pieces. */
    String shared(String id) {
        String known = ids.putIfAbsent(id, id);
        checkJobs(ids.size());
        return known == null ? id : known;
    }

    void countItem() {
        Tally.checkLimit("the solution has", ++items, MOST_ITEMS, "piece");
        // Said now, since the collector would struggle for minutes before it gave up.
        if (items > itemsThatFit) {
            throw new BadInputException("the solution has more than the " + Phrases.count(itemsThatFit, "piece")
                    + " that fit in the heap; give Java more memory with -Xmx");
        }
    }

    void addPiece(Submission.StatedPiece entry) {
        countItem();
        entries.add(entry);
    }

    void addToOrder(String job) {
        order.add(job);
        checkJobs(order.size());
    }

    void addPlan(Plan plan, Optional<Rational> makespan, Optional<Rational> cost) {
        plans.add(plan);
        checkJobs(plans.size());
        makespan.ifPresent(value -> makespans.put(plan.job(), value));
        cost.ifPresent(value -> costs.put(plan.job(), value));
    }

    void addUnplanned(Allocation.Unplanned job) {
        unplanned.add(job);
        checkJobs(unplanned.size());
    }

    private static void checkJobs(int jobs) {
        Tally.checkLimit("the solution has", jobs, Limits.JOBS, "job");
    }

    boolean isEmpty() {
        return entries.isEmpty() && order.isEmpty() && plans.isEmpty() && unplanned.isEmpty();
    }

    Submission.Body pieces(Rational speed, Optional<Machines> machines) {
        return new Submission.Pieces(entries, speed, machines);
    }

    Submission.Body order() {
        return new Submission.Order(order);
    }

    Submission.Body plans() {
        return new Submission.Plans(new Allocation(plans, unplanned), makespans, costs);
    }
}
