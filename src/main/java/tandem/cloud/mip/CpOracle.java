package tandem.cloud.mip;

import tandem.backend.CpSat;
import tandem.backend.MipResult;
import tandem.cloud.cost.Tolerance;
import tandem.model.fleet.FleetCpModel;
import tandem.solver.Run;

/** Proposes fleets from the {@link FleetCpModel}. */
final class CpOracle extends FleetOracle {
    CpOracle(boolean dominance) {
        super(dominance);
    }

    @Override
    Proposal propose(Question question, Run run) {
        FleetCpModel model = new FleetCpModel(question.jobs(), question.seconds(), question.charge(), dominance);
        model.exclude(question.seen());
        MipResult result = CpSat.solve(model.program(), run);
        count(result, run);
        double bound = Math.min(question.charge(), result.bound().orElse(0) * model.chargeUnit());
        return new Proposal(result.values().map(model::counts), Tolerance.below(bound), result.finished());
    }
}
