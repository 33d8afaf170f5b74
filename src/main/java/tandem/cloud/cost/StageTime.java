package tandem.cloud.cost;

import org.jspecify.annotations.Nullable;
import tandem.problem.Cloud;
import tandem.problem.CloudJob;
import tandem.problem.Rational;
import tandem.problem.Stage;
import tandem.problem.VmType;

/**
 * How long one stage of a job takes on each type: {@code fixed + work / tasks} seconds. The transfer is part of the
 * work when each task moves its own share of the data, and is the fixed part when each moves all of it.
 */
public final class StageTime {
    private static final int BITS_PER_BYTE = 8;

    private record ExactTerms(Rational fixed, Rational work) {}

    private final Market market;
    private final Rational megabits;
    private final Rational instructions;
    private final boolean shared;
    private final int[] slots;
    private final double[] fixed;
    private final double[] work;
    private final @Nullable ExactTerms[] exact;

    StageTime(Market market, CloudJob job, Stage stage) {
        this.market = market;
        Cloud cloud = market.cloud();
        megabits = (stage == Stage.MAP
                        ? job.inputMb().times(cloud.mapTransferFactor())
                        : job.shuffleMb().times(cloud.shuffleTransferFactor()))
                .times(BITS_PER_BYTE);
        instructions = stage == Stage.MAP ? job.mapMi() : job.reduceMi();
        shared = cloud.transfer() == Cloud.Transfer.PER_TASK;
        slots = cloud.vmTypes().stream()
                .mapToInt(stage == Stage.MAP ? VmType::mapSlots : VmType::reduceSlots)
                .toArray();
        fixed = new double[market.size()];
        work = new double[market.size()];
        exact = new ExactTerms[market.size()];
        double data = megabits.doubleValue();
        double computing = instructions.doubleValue();
        for (int type = 0; type < market.size(); type++) {
            double transfer = data / market.bandwidth(type);
            fixed[type] = shared ? 0 : transfer;
            work[type] = computing / market.mips(type) + (shared ? transfer : 0);
        }
    }

    public int slots(int type) {
        return slots[type];
    }

    public double fixed(int type) {
        return fixed[type];
    }

    public double work(int type) {
        return work[type];
    }

    public double seconds(int type, long tasks) {
        return fixed[type] + work[type] / tasks;
    }

    public Rational exactSeconds(int type, long tasks) {
        ExactTerms parts = exact(type);
        return parts.fixed().plus(parts.work().dividedBy(tasks));
    }

    public Rational exactWork(int type) {
        return exact(type).work();
    }

    /** Returns whether the order of the types by speed can depend on the number of tasks. */
    public boolean orderVaries() {
        return !shared && megabits.signum() > 0 && instructions.signum() > 0;
    }

    /** Compares the times of two types exactly. */
    public int compare(int type, int other, int tasks) {
        double seconds = seconds(type, tasks);
        double others = seconds(other, tasks);
        if (Tolerance.above(seconds) < others || Tolerance.above(others) < seconds) {
            return Double.compare(seconds, others);
        }
        return market.equallyFast(type, other) || exact(type).equals(exact(other))
                ? 0
                : exactSeconds(type, tasks).compareTo(exactSeconds(other, tasks));
    }

    /** Returns whether a type is no slower than another at any task count up to a limit. The ends decide. */
    public boolean neverSlower(int type, int other, int mostTasks) {
        return compare(type, other, 1) <= 0 && (!orderVaries() || compare(type, other, mostTasks) <= 0);
    }

    private ExactTerms exact(int type) {
        ExactTerms parts = exact[type];
        if (parts == null) {
            Rational transfer = megabits.dividedBy(market.type(type).bandwidthMbps());
            Rational computing = instructions.dividedBy(market.type(type).mips());
            parts = shared
                    ? new ExactTerms(Rational.ZERO, computing.plus(transfer))
                    : new ExactTerms(transfer, computing);
            exact[type] = parts;
        }
        return parts;
    }
}
