package tandem.generate;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import tandem.cloud.masa.Extremes;
import tandem.problem.BadInputException;
import tandem.problem.Cloud;
import tandem.problem.CloudInstance;
import tandem.problem.CloudJob;
import tandem.problem.Limits;
import tandem.problem.Rational;
import tandem.problem.VmType;

/**
 * The workloads of the MASA paper's Section 5.2. The paper gives their shape and no constants; docs/masa.md lists the
 * ones chosen here. One seed gives the same jobs at every deadline, budget, MIPS ratio and catalogue.
 *
 * @param jobs how many jobs
 * @param size how large their inputs are
 * @param mipsRatio the speed of a slot of each type over that of the next smaller type
 * @param deadline how tight the deadlines are
 * @param budget how high the budgets are
 * @param catalogue how the three VM types differ
 */
public record CloudWorkload(
        int jobs, Size size, Rational mipsRatio, Deadline deadline, BudgetLevel budget, VmTypes catalogue) {
    private static final List<String> TYPES = List.of("small", "medium", "large");
    private static final int SHORT_INPUT_MB = 256;
    private static final Rational LARGEST_RATIO = Rational.of(100);
    private static final MathContext CAP_DIGITS = new MathContext(6);

    /** Input sizes. The mix is 30% short, 30% medium and 40% long jobs. */
    public enum Size {
        SHORT,
        MEDIUM,
        LONG,
        MIXED;

        /** Picks one of three values for a size that is not the mix. */
        private int pick(int ifShort, int ifMedium, int ifLong) {
            return this == SHORT ? ifShort : this == MEDIUM ? ifMedium : ifLong;
        }
    }

    /**
     * Deadlines of 0.5, 1 or 1.5 times the middle of a job's range of makespans. Three letters give the levels of the
     * short, the medium and the long jobs.
     */
    public enum Deadline {
        TIGHT,
        MEDIUM,
        RELAXED,
        RMT,
        MTR,
        TRM,
        NONE;

        private int halves(Size size) {
            return switch (this) {
                case TIGHT -> 1;
                case MEDIUM -> 2;
                case RELAXED -> 3;
                case RMT -> size.pick(3, 2, 1);
                case MTR -> size.pick(2, 1, 3);
                case TRM -> size.pick(1, 3, 2);
                case NONE -> 0;
            };
        }
    }

    /** Budgets of 0.5, 1 or 1.5 times the middle of a job's range of costs. */
    public enum BudgetLevel {
        LOW(1),
        MEDIUM(2),
        HIGH(3),
        NONE(0);

        private final int halves;

        BudgetLevel(int halves) {
            this.halves = halves;
        }
    }

    /** Three types whose slots and prices are 1 : 2 : 4. */
    public enum VmTypes {
        /** The paper's text: the bandwidth of a slot is 1 : 2 : 4 too. */
        PAPER,
        /** The paper's Table III: every slot has the same bandwidth. */
        TABLE,
        /** A VM's slots share its MIPS and its bandwidth, so at a ratio of 2 all slots are alike. */
        EQUAL_SLOTS
    }

    /** Checks the values. */
    public CloudWorkload {
        if (jobs < 1 || jobs > Limits.JOBS) {
            throw new BadInputException("jobs must be from 1 to " + Limits.JOBS + ", but is " + jobs);
        }
        if (mipsRatio.isAbove(LARGEST_RATIO) || mipsRatio.times(LARGEST_RATIO).isBelow(Rational.ONE)) {
            throw new BadInputException("the MIPS ratio must be from 0.01 to 100, but is " + mipsRatio);
        }
    }

    /** Draws an instance. */
    public CloudInstance generate(String name, long seed) {
        Cloud cloud = new Cloud(
                types(),
                Rational.of(64),
                Rational.of(5),
                Rational.ONE,
                Rational.of(1, 2),
                Rational.ONE,
                Cloud.Transfer.PER_TASK,
                Rational.ZERO,
                Optional.empty());
        SplittableRandom random = new SplittableRandom(seed);
        List<CloudJob> drawn = new ArrayList<>();
        for (int index = 0; index < jobs; index++) {
            drawn.add(job(cloud, index, random));
        }
        return new CloudInstance(name, cloud, drawn);
    }

    private List<VmType> types() {
        List<VmType> types = new ArrayList<>();
        Rational mips = Rational.of(1000);
        for (String id : TYPES) {
            int slots = 1 << types.size();
            types.add(new VmType(
                    id,
                    slots,
                    slots,
                    catalogue == VmTypes.EQUAL_SLOTS ? mips.dividedBy(slots) : mips,
                    Rational.of(catalogue == VmTypes.PAPER ? 1000L * slots : 1000),
                    Rational.of(slots, 10),
                    OptionalInt.empty()));
            mips = mips.times(mipsRatio);
        }
        return types;
    }

    private CloudJob job(Cloud cloud, int index, SplittableRandom random) {
        Size own = size == Size.MIXED ? mixedSize(index) : size;
        long input = Math.round(SHORT_INPUT_MB * own.pick(1, 5, 10) * uniform(random, 0.8, 1.2));
        long shuffle = Math.round(input * uniform(random, 0.2, 0.6));
        CloudJob job = new CloudJob(
                "j" + (index + 1),
                Rational.of(input),
                Rational.of(shuffle),
                Rational.of(input * Math.round(uniform(random, 200, 1000))),
                Rational.of(shuffle * Math.round(uniform(random, 200, 1000))),
                cloud.blocks(Rational.of(input)),
                Optional.empty(),
                Optional.empty());
        Extremes range = Extremes.of(cloud, job);
        return job.withDeadline(cap(range.seconds(), deadline.halves(own)))
                .withBudget(cap(range.costs(), budget.halves));
    }

    private Size mixedSize(int index) {
        long tenth = (10L * index + 5) / jobs;
        return tenth < 3 ? Size.SHORT : tenth < 6 ? Size.MEDIUM : Size.LONG;
    }

    private static double uniform(SplittableRandom random, double from, double to) {
        return from + (to - from) * random.nextDouble();
    }

    /** Returns some halves of the middle of a range, or no cap for none. */
    private static Optional<Rational> cap(DoubleSummaryStatistics range, int halves) {
        double value = (range.getMin() + range.getMax()) * halves / 4;
        return halves == 0 ? Optional.empty() : Optional.of(Rational.of(new BigDecimal(value, CAP_DIGITS)));
    }
}
