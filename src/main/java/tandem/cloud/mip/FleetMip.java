package tandem.cloud.mip;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import tandem.backend.IntegerProgram;
import tandem.backend.LinearModel;
import tandem.backend.MipBackend;
import tandem.backend.ModelStatistics;
import tandem.cloud.cost.Market;
import tandem.model.BuiltModel;
import tandem.model.Strengthening;
import tandem.model.fleet.FleetCaps;
import tandem.model.fleet.FleetModel;
import tandem.problem.CloudInstance;
import tandem.problem.Rational;
import tandem.solver.Run;

/**
 * The mixed-integer model of a cloud instance, in models/cloud-mip.md. It is exported in seconds.
 *
 * @param backend the solver to use
 * @param on what is switched on
 */
public record FleetMip(MipBackend backend, @Override Set<Strengthening> on) implements FleetModelSolver {
    /** ojAlgo keeps a dense tableau. */
    private static final int OJALGO_VARIABLES = 3_000;

    @Override
    public FleetOracle oracle() {
        return new LinearOracle(backend, on);
    }

    @Override
    public void reportRoot(IntegerProgram whole, Run run) {
        if (backend == MipBackend.SCIP || whole.variables().size() <= OJALGO_VARIABLES) {
            ModelStatistics.rootBound((LinearModel) whole, Rational.ONE, backend, run);
        }
    }

    @Override
    public BuiltModel whole(CloudInstance instance, List<FleetCaps> jobs, Set<Strengthening> used) {
        Market market = jobs.get(0).request().market();
        double money = market.charge(Rational.ONE);
        LinearModel model = new LinearModel("cloud");
        LinearModel.Row total = model.row("total_deadline");
        for (int index = 0; index < jobs.size(); index++) {
            FleetCaps caps = jobs.get(index);
            FleetModel fleet = new FleetModel(model, caps, "j" + index, 1, 1, used);
            fleet.chargeTerms(money, model::addCost);
            if (Double.isFinite(caps.charge())) {
                // In price times seconds, so that a solver's absolute tolerance is small beside a budget of cents.
                fleet.capCharge(caps.charge(), money / Market.SECONDS_PER_HOUR);
            }
            total.plus(fleet.makespan(), 1);
        }
        instance.cloud().totalDeadline().map(Rational::doubleValue).ifPresent(total::atMost);
        return new BuiltModel(
                "fleet",
                model,
                FleetModelSolver.legend("makespan_j0: the job's makespan in seconds"),
                used,
                Optional.empty(),
                backend);
    }
}
