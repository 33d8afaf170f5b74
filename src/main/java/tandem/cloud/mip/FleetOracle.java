package tandem.cloud.mip;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import tandem.backend.MipResult;
import tandem.backend.ModelStatistics;
import tandem.cloud.cost.CostModel;
import tandem.cloud.mixed.SwapDominance;
import tandem.model.fleet.FleetCaps;
import tandem.solver.Run;

/** Proposes fleets from a model that is a little looser than the instance. It serves one run, and counts its nodes. */
public abstract class FleetOracle {
    /**
     * Asks for the cheapest fleets of some jobs.
     *
     * @param seconds the cap on the sum of their makespans
     * @param charge the cap on the sum of their charges
     * @param seen the choices to leave out, each a count per job and type
     */
    record Question(List<FleetCaps> jobs, double seconds, double charge, List<List<int[]>> seen) {}

    /**
     * The answer to a question.
     *
     * @param counts a count per job and type, if any were found
     * @param bound no choice that the question allows has a lower charge, and neither has the cap
     * @param finished whether the search ran to its end
     */
    record Proposal(Optional<List<int[]>> counts, double bound, boolean finished) {}

    final boolean dominance;
    private final AtomicLong nodes = new AtomicLong();

    FleetOracle(boolean dominance) {
        this.dominance = dominance;
    }

    abstract Proposal propose(Question question, Run run);

    /** Returns the types that are worth trying for a job. */
    final int[] types(CostModel request) {
        return dominance
                ? SwapDominance.usefulTypes(request)
                : IntStream.range(0, request.market().size()).toArray();
    }

    final void count(MipResult result, Run run) {
        ModelStatistics.nodes(nodes.addAndGet(result.nodes()), run);
    }
}
