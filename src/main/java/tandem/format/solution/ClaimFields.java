package tandem.format.solution;

import java.util.Optional;
import tandem.format.JsonObject;
import tandem.solver.Claim;

/** The keys under which a claim stands in a solution, a comparison's row and a study's row. */
public final class ClaimFields {
    private ClaimFields() {}

    /** Returns whether a row has nothing but a claim to show: that of a user's bound or model. */
    public static boolean claimed(Optional<Claim> claim) {
        return claim.filter(each -> each.source() != Claim.Source.SOLVER).isPresent();
    }

    public static JsonObject of(Optional<Claim> claim) {
        JsonObject fields = JsonObject.of("claimed", claimed(claim))
                .with("claimedLowerBound", claim.flatMap(Claim::lowerBound))
                .with("refuted", claim.filter(Claim::refuted).isPresent());
        claim.ifPresent(each -> {
            if (each.source() == Claim.Source.MODEL) {
                fields.put("modelObjective", each.modelObjective());
            }
            fields.put("claimedInfeasible", each.infeasible());
            fields.put("claimTolerance", each.tolerance());
            fields.put("refutation", each.refutation());
        });
        return fields;
    }
}
