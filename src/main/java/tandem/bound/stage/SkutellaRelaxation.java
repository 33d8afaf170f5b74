package tandem.bound.stage;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Optional;
import tandem.problem.Rational;
import tandem.problem.Stage;
import tandem.shop.Feature;
import tandem.shop.Shop;
import tandem.shop.ShopBound;
import tandem.shop.ShopRun;
import tandem.shop.Support;

/**
 * Skutella's convex relaxation of one stage alone, R||ΣwjCj; see models/skutella.md. As a bound it holds for both optima
 * of a sum objective with one task per stage.
 *
 * <p>It minimises the larger of a linear and a quadratic cost. That is the most, over all blends of the two, of the least
 * blended cost, so the blend is found by bisection. Every point on the way proves a bound through its duality gap.
 *
 * <p>Skutella, "Convex quadratic and semidefinite programming relaxations in scheduling" (JACM 2001).
 *
 * @param backend what minimises each blend
 */
public record SkutellaRelaxation(Backend backend) implements ShopBound {
    /** The relative gap at which the program counts as solved. */
    static final double GAP = 1e-6;

    private static final double NOTABLE_GAP = 1e-3;
    private static final int MOST_BISECTIONS = 30;

    /** What minimises a blended cost. */
    public enum Backend {
        /** Projected gradient descent, which uses the program's structure. */
        GRADIENT(2_000_000),
        /** ojAlgo's quadratic solver. */
        OJALGO(300);

        private final int mostEntries;

        Backend(int mostEntries) {
            this.mostEntries = mostEntries;
        }
    }

    /** A point, and the blend for which it was found. */
    private record BlendPoint(double blend, double[] shares, ConvexProgram.Costs costs) {
        static BlendPoint of(ConvexProgram program, double blend, double[] shares) {
            return new BlendPoint(blend, shares, program.costs(shares, blend));
        }

        /** Returns the slope of the least blended cost as a function of the blend. */
        double excess() {
            return costs.quadratic() - costs.linear();
        }
    }

    @Override
    public Support support() {
        return Support.CLASSICAL.sumsOnly().without(Feature.SEVERAL_TASKS);
    }

    @Override
    public Optional<String> limit(Shop shop) {
        return StageSchedule.objection(shop, backend.mostEntries);
    }

    @Override
    public void compute(Shop shop, ShopRun run) {
        for (Stage stage : Stage.values()) {
            ShopRun part = run.part(run.run().secondsLeft() / (stage == Stage.MAP ? 2 : 1), 1);
            FractionalAssignment solution = solve(shop, stage, part);
            run.bound(StageSchedule.withHeadsAndTails(shop, stage, solution.bound()));
            if (solution.bound().doubleValue() < solution.value() * (1 - NOTABLE_GAP)) {
                run.run().cutShort("the " + stage.key() + " stage was not solved to the end");
            }
        }
    }

    /** Solves the relaxation of a stage, or returns the best point and bound so far if the run stops. */
    public FractionalAssignment solve(Shop shop, Stage stage, ShopRun run) {
        if (shop.identical(stage) || shop.tasks(stage) == 0) {
            return new EvenShares(shop, stage);
        }
        ConvexProgram program = new ConvexProgram(shop, stage);
        BlendMinimiser minimiser =
                backend == Backend.GRADIENT ? new ProjectedGradient(program) : new OjAlgoQuadratic(program);
        // At a whole point the quadratic cost is the true one, and so the larger.
        BlendPoint low = BlendPoint.of(program, 0, program.fastest());
        BlendPoint high = BlendPoint.of(program, 1, minimiser.minimise(1, low.shares(), run));
        double bound = Math.max(low.costs().bound(), high.costs().bound());
        BlendPoint best = high.excess() >= 0 ? high : balance(program, low, high);
        for (int round = 0; round < MOST_BISECTIONS && high.excess() < 0; round++) {
            if (bound >= best.costs().larger() * (1 - GAP)) {
                break;
            }
            double blend = (low.blend() + high.blend()) / 2;
            BlendPoint middle = BlendPoint.of(program, blend, minimiser.minimise(blend, best.shares(), run));
            if (Arrays.equals(middle.shares(), best.shares()) && run.stopped()) {
                break;
            }
            bound = Math.max(bound, middle.costs().bound());
            low = middle.excess() >= 0 ? middle : low;
            high = middle.excess() >= 0 ? high : middle;
            best = balance(program, low, high);
        }
        return new UnevenShares(
                program,
                best.shares(),
                best.costs().larger(),
                Rational.of(new BigDecimal(bound)).ceil());
    }

    /** Mixes a point where the quadratic cost is the larger with one where the linear is, so that the two about meet. */
    private static BlendPoint balance(ConvexProgram program, BlendPoint low, BlendPoint high) {
        double rise = Math.max(0, low.excess());
        double part = rise / (rise - high.excess());
        double[] shares = new double[program.entries()];
        Arrays.setAll(shares, entry -> (1 - part) * low.shares()[entry] + part * high.shares()[entry]);
        return BlendPoint.of(program, (low.blend() + high.blend()) / 2, shares);
    }
}
