package tandem.model.cp;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import java.util.List;
import java.util.Map;
import tandem.backend.CpSat;
import tandem.shop.ShopRun;

/** A CP-SAT model whose objective is a shop's cost. */
public interface CpFormulation {
    CpModel cp();

    /** Returns what the variables' names mean, a line each. */
    List<String> legend();

    /** Offers the schedule that a solution stands for. */
    void offer(CpSat.SolutionValues values, ShopRun run);

    /** Returns the machine that a solution chooses for each task, 0 where it has no choice to make. */
    static int[] machines(List<Map<Integer, BoolVar>> runsOn, CpSat.SolutionValues values) {
        return runsOn.stream().mapToInt(choices -> chosen(choices, values)).toArray();
    }

    private static int chosen(Map<Integer, BoolVar> runsOn, CpSat.SolutionValues values) {
        return runsOn.entrySet().stream()
                .filter(choice -> values.of(choice.getValue()) == 1)
                .mapToInt(Map.Entry::getKey)
                .findFirst()
                .orElse(0);
    }

    /** Offers each solution and reports each bound. Returns whether the model was proven to have no solution. */
    default boolean solve(ShopRun run) {
        return CpSat.solve(cp(), run.run(), values -> offer(values, run), run::bound) == CpSat.Outcome.INFEASIBLE;
    }
}
