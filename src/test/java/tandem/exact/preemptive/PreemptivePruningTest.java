package tandem.exact.preemptive;

import java.util.List;
import tandem.problem.SchedulingInstance;
import tandem.shop.ShopRun;
import tandem.testing.PruningContract;
import tandem.testing.Reference;

class PreemptivePruningTest extends PruningContract {
    private static final List<Reference.Case<SchedulingInstance>> CASES = Reference.preemptive();

    @Override
    protected Known known(long seed) {
        Reference.Case<SchedulingInstance> reference = CASES.get((int) (seed % CASES.size()));
        return new Known(reference.instance(), reference.value("optimum"));
    }

    @Override
    protected void search(ShopRun run) {
        BatchJobs jobs = new BatchJobs(run.shop());
        PreemptiveDp.search(jobs, PreemptiveDpTest.atMost(200, PreemptiveDp.cells(jobs)), run, 1 << 22, () -> {});
    }
}
