package tandem.model.fleet;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.DecisionStrategyProto.DomainReductionStrategy;
import com.google.ortools.sat.DecisionStrategyProto.VariableSelectionStrategy;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearArgument;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import tandem.backend.CpProgram;
import tandem.backend.CpSat;
import tandem.cloud.cost.CostModel;
import tandem.cloud.cost.Market;
import tandem.cloud.cost.StageTime;

/**
 * The fleets of some jobs as a CP-SAT model, in models/cloud-cpsat.md. Its products are CP-SAT's own, so it needs no
 * binary digits and no chords. Times and prices are rounded down to whole units, which makes it a relaxation.
 *
 * <p>See models/cloud-mip.md.
 */
public final class FleetCpModel {
    /** Together they keep a charge below 2^31, past which CP-SAT calls feasible models infeasible. */
    private static final int TIME_BITS = 14;

    private static final int RATE_BITS = 16;
    /** Covers the error of a double in a figure that is then rounded. */
    private static final double NOISE = 1e-11;

    private final CpModel cp = CpSat.newModel();
    private final List<FleetCaps> jobs;
    private final Market market;
    private final boolean everyVmWorks;
    private final double timeUnit;
    private final double billedUnit;
    private final double rateUnit;
    private final List<IntVar[]> vms = new ArrayList<>();
    private final List<IntVar> decisions = new ArrayList<>();

    /**
     * Builds the model, whose objective is the total charge in {@link #chargeUnit}s.
     *
     * @param totalSeconds the cap on the sum of the makespans, which may be infinite
     * @param totalCharge the cap on the sum of the charges, which may be infinite
     * @param everyVmWorks whether to leave out fleets with more VMs of a type than tasks on them
     */
    public FleetCpModel(List<FleetCaps> jobs, double totalSeconds, double totalCharge, boolean everyVmWorks) {
        this.jobs = jobs;
        this.everyVmWorks = everyVmWorks;
        market = jobs.get(0).request().market();
        timeUnit = unit(FleetCaps::seconds, TIME_BITS);
        billedUnit = Math.max(timeUnit, unit(this::longestBilled, TIME_BITS));
        rateUnit = unit(this::highestRate, RATE_BITS);
        LinearExprBuilder makespans = LinearExpr.newBuilder();
        LinearExprBuilder charges = LinearExpr.newBuilder();
        for (FleetCaps caps : jobs) {
            FleetVariables fleet = new FleetVariables(caps, "_j" + vms.size());
            vms.add(fleet.count);
            makespans.add(fleet.makespan);
            charges.add(fleet.charge());
        }
        cp.addLessOrEqual(makespans, cap(totalSeconds / timeUnit));
        cp.addLessOrEqual(charges, cap(totalCharge / chargeUnit()));
        cp.minimize(charges);
        // Left to itself, CP-SAT creeps through the wide ranges of the times, which follow from these few counts.
        cp.addDecisionStrategy(
                decisions, VariableSelectionStrategy.CHOOSE_FIRST, DomainReductionStrategy.SELECT_MIN_VALUE);
    }

    /** Returns the power of two in which the largest of the jobs' figures has so many bits. */
    private double unit(ToDoubleFunction<FleetCaps> figure, int bits) {
        double largest = jobs.stream().mapToDouble(figure).max().orElseThrow();
        return largest > 0 ? Math.scalb(1.0, Math.getExponent(largest) + 1 - bits) : 1;
    }

    private double longestBilled(FleetCaps caps) {
        return Math.max(market.minimumBilled(), caps.seconds() + market.billingStep());
    }

    /** No fleet within the cap on the charge costs more a second, since none is billed for less than the shortest time. */
    private double highestRate(FleetCaps caps) {
        CostModel request = caps.request();
        double everything = market.fixedPrice()
                + Arrays.stream(caps.types())
                        .mapToDouble(type -> market.price(type) * request.mostUseful(type))
                        .sum();
        double shortest = request.startSeconds()
                + fastest(request.map(), caps)
                + (request.reduces() ? fastest(request.reduce(), caps) : 0);
        double billed = Math.max(market.minimumBilled(), shortest > 0 ? Math.max(shortest, market.billingStep()) : 0);
        return billed > 0 ? Math.min(everything, caps.charge() / billed) : everything;
    }

    private static double fastest(StageTime stage, FleetCaps caps) {
        return Arrays.stream(caps.types())
                .mapToDouble(type -> stage.seconds(type, caps.request().maxMaps()))
                .min()
                .orElse(0);
    }

    /** Rounds down a figure that must not grow, and cuts it to a value that is already too much. */
    private static long atMost(double units, long tooMuch) {
        return (long) Math.min((double) tooMuch, units * (1 - NOISE));
    }

    /** Rounds down a limit that must not shut out a whole number which meets it. */
    private static long cap(double units) {
        return (long) Math.min(0x1p60, units * (1 + NOISE));
    }

    /** Returns the charge for which the objective counts 1. */
    public double chargeUnit() {
        return rateUnit * billedUnit;
    }

    public CpProgram program() {
        return new CpProgram(cp);
    }

    /** Cuts off some choices of fleets, each a count per job and type of the market. */
    public void exclude(List<List<int[]>> choices) {
        IntVar[] all = vms.stream().flatMap(Arrays::stream).toArray(IntVar[]::new);
        for (List<int[]> counts : choices) {
            cp.addForbiddenAssignments(all)
                    .addTuple(IntStream.range(0, jobs.size())
                            .flatMap(job -> Arrays.stream(jobs.get(job).types()).map(type -> counts.get(job)[type]))
                            .toArray());
        }
    }

    /** Reads a count per job and type of the market from a point. */
    public List<int[]> counts(double[] point) {
        List<int[]> counts = new ArrayList<>();
        for (int job = 0; job < jobs.size(); job++) {
            int[] byType = new int[market.size()];
            int[] types = jobs.get(job).types();
            for (int index = 0; index < types.length; index++) {
                byType[types[index]] = (int) point[vms.get(job)[index].getIndex()];
            }
            counts.add(byType);
        }
        return counts;
    }

    /** One job's variables and constraints. */
    private final class FleetVariables {
        private final FleetCaps caps;
        private final CostModel request;
        private final int[] types;
        private final String job;
        private final long horizon;
        private final IntVar[] count;
        private final LinearExprBuilder[] hosted;
        private final IntVar makespan;

        FleetVariables(FleetCaps caps, String job) {
            this.caps = caps;
            this.job = job;
            request = caps.request();
            types = caps.types();
            horizon = cap(caps.seconds() / timeUnit);
            count = new IntVar[types.length];
            Arrays.setAll(count, index -> cp.newIntVar(0, request.mostUseful(types[index]), name("vms", index)));
            decisions.addAll(List.of(count));
            hosted = new LinearExprBuilder[types.length];
            Arrays.setAll(hosted, index -> LinearExpr.newBuilder());
            makespan = cp.newIntVar(0, horizon, "makespan" + job);
            runStages();
            market.cloud().maxSlots().ifPresent(quota -> cp.addLessOrEqual(sum(market::quotaSlots), quota));
            inOneRegion();
            for (int index = 0; everyVmWorks && index < types.length; index++) {
                cp.addLessOrEqual(count[index], hosted[index]);
            }
        }

        private String name(String what, int index) {
            return what + job + "_v" + types[index];
        }

        private LinearExpr sum(IntToLongFunction perVm) {
            return LinearExpr.weightedSum(
                    count, Arrays.stream(types).mapToLong(perVm).toArray());
        }

        private long ticks(double seconds) {
            return atMost(seconds / timeUnit, horizon + 1);
        }

        private void runStages() {
            LinearExprBuilder total = LinearExpr.newBuilder()
                    .add(ticks(request.startSeconds()))
                    .add(sum(type -> ticks(request.secondsPerVm())));
            IntVar mappers = stage("map", request.map(), total);
            if (request.reduces()) {
                cp.addLessOrEqual(stage("reduce", request.reduce(), total), mappers);
            }
            cp.addEquality(makespan, total);
        }

        /** Adds the stage's time to a total, and returns its number of tasks. */
        private IntVar stage(String stage, StageTime times, LinearExprBuilder total) {
            int most = request.maxMaps();
            long room = (horizon + 1) * most;
            IntVar time = cp.newIntVar(0, horizon, stage + "_time" + job);
            IntVar tasks = cp.newIntVar(1, most, stage + "_tasks" + job);
            // The time is rounded down, so a tick more is enough for each task's share.
            IntVar slotTime = cp.newIntVar(1, room, stage + "_slot_time" + job);
            cp.addMultiplicationEquality(slotTime, LinearExpr.affine(time, 1, 1), tasks);
            LinearExprBuilder placed = LinearExpr.newBuilder();
            for (int index = 0; index < types.length; index++) {
                int type = types[index];
                IntVar here = cp.newIntVar(0, most, name(stage + "_tasks", index));
                BoolVar hosts = cp.newBoolVar(name(stage + "_hosts", index));
                cp.addLessOrEqual(here, LinearExpr.term(count[index], Math.min(most, times.slots(type))));
                cp.addEquality(here, 0).onlyEnforceIf(hosts.not());
                cp.addGreaterOrEqual(
                                slotTime,
                                LinearExpr.affine(
                                        tasks, ticks(times.fixed(type)), atMost(times.work(type) / timeUnit, room + 1)))
                        .onlyEnforceIf(hosts);
                decisions.add(here);
                placed.add(here);
                hosted[index].add(here);
            }
            cp.addEquality(tasks, placed);
            total.add(time);
            return tasks;
        }

        private void inOneRegion() {
            List<String> regions = market.cloud().regions();
            if (regions.size() < 2) {
                return;
            }
            BoolVar[] chosen = new BoolVar[regions.size()];
            Arrays.setAll(chosen, region -> cp.newBoolVar("region" + job + "_r" + region));
            cp.addExactlyOne(chosen);
            for (int index = 0; index < types.length; index++) {
                int region = regions.indexOf(market.type(types[index]).region().orElseThrow());
                cp.addEquality(count[index], 0).onlyEnforceIf(chosen[region].not());
            }
        }

        LinearArgument charge() {
            long highest = cap(highestRate(caps) / rateUnit);
            IntVar rate = cp.newIntVar(0, highest, "rate" + job);
            cp.addEquality(
                    rate,
                    LinearExpr.affine(
                            sum(type -> atMost(market.price(type) / rateUnit, highest + 1)),
                            1,
                            atMost(market.fixedPrice() / rateUnit, highest + 1)));
            long longest = cap(longestBilled(caps) / billedUnit);
            IntVar charge =
                    cp.newIntVar(0, Math.min(highest * longest, cap(caps.charge() / chargeUnit())), "charge" + job);
            cp.addMultiplicationEquality(charge, rate, billed(longest));
            return charge;
        }

        private IntVar billed(long longest) {
            IntVar billed = cp.newIntVar(atMost(market.minimumBilled() / billedUnit, longest), longest, "billed" + job);
            long ticksPerUnit = (long) Math.min((double) horizon + 1, billedUnit / timeUnit);
            cp.addLessThan(makespan, LinearExpr.affine(billed, ticksPerUnit, ticksPerUnit));
            double step = market.billingStep();
            if (step >= timeUnit) {
                long stepTicks = Math.min(horizon, cap(step / timeUnit)) + 1;
                IntVar steps = cp.newIntVar(0, horizon / stepTicks + 1, "steps" + job);
                cp.addLessOrEqual(makespan, LinearExpr.term(steps, stepTicks));
                cp.addGreaterOrEqual(billed, LinearExpr.term(steps, atMost(step / billedUnit, longest)));
            }
            return billed;
        }
    }
}
