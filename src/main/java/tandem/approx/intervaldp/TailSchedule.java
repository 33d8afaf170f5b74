package tandem.approx.intervaldp;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import tandem.approx.intervaldp.Batch.BatchSchedule;
import tandem.flowshop.JobTypes;
import tandem.flowshop.counts.CountSearch;

/** Schedules the jobs that a state leaves unfinished exactly, free of the grid and the paper's delays. */
final class TailSchedule {
    /** No search over orders ends on more, and even one step of it gets slow. */
    private static final int MOST_SEARCHED = 64;

    private TailSchedule() {}

    /** Returns the schedule, from the start of the state's interval, with the least sum of ends if that is below a cutoff. */
    static Optional<BatchSchedule> solve(
            RoundedInstance rounded, IntervalState state, long cutoff, Runnable checkTime) {
        long all = rounded.types().vectors() - 1;
        IntervalLoad rest =
                IntervalLoad.between(rounded.types(), state, new IntervalState(state.interval() + 1, all, all));
        Batch batch = Batch.of(rounded, state, rest);
        if (rounded.singleMachines() && Arrays.stream(batch.release()).allMatch(release -> release == 0)) {
            return Optional.of(byCounts(batch, checkTime)).filter(layout -> layout.sumOfEnds() < cutoff);
        }
        if (batch.size() > MOST_SEARCHED) {
            throw tooLong(batch);
        }
        return BatchSearch.leastSumOfEnds(batch, cutoff, checkTime);
    }

    private static OutgrownException tooLong(Batch batch) {
        return new OutgrownException("a tail of " + batch.size() + " jobs is too long to solve exactly; lower tail");
    }

    private static BatchSchedule byCounts(Batch batch, Runnable checkTime) {
        JobTypes types = JobTypes.of(
                        batch.size(), job -> new JobTypes.Type(batch.map()[job], batch.reduce()[job], 1), job -> 0)
                .orElseThrow(() -> tooLong(batch));
        BooleanSupplier stopped = () -> {
            checkTime.run();
            return false;
        };
        CountSearch.Outcome outcome = CountSearch.solve(types, stopped, found -> {});
        if (!outcome.proven()) {
            throw tooLong(batch);
        }
        return batch.layOut(outcome.order(), outcome.order());
    }
}
