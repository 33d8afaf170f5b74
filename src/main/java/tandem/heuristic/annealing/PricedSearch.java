package tandem.heuristic.annealing;

import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tandem.bound.decomposition.DecompositionBound;
import tandem.bound.lagrangian.EndBranching;
import tandem.bound.lagrangian.LagrangianBound;
import tandem.bound.lagrangian.Multipliers;
import tandem.bound.lagrangian.PriceCurves;
import tandem.bound.lagrangian.TimeGrid;
import tandem.engine.Parallel;
import tandem.heuristic.corridor.CorridorSearch;
import tandem.shop.Shop;
import tandem.shop.ShopRun;

/**
 * What a {@link LocalSearch} does before it anneals a sum objective. It prices machine time, which gives a bound, and
 * lets the prices guide a {@link CorridorSearch}. It raises the bound by {@link EndBranching} where a few large jobs
 * dominate, and by the {@link DecompositionBound} on unrelated machines.
 */
final class PricedSearch {
    /** Where branching can raise the bound, corridors get this share of the time. */
    private static final double CORRIDOR_SHARE = 0.1;

    /** Prices on so few cells take a moment, and guide the narrow beams well enough. */
    private static final int ROUGH_CELLS = 64;

    private final int patience;
    private final SplittableRandom random;

    PricedSearch(int patience, SplittableRandom random) {
        this.random = random;
        this.patience = patience;
    }

    /** Returns whether this makes better use of all time and every thread than annealing would. */
    static boolean outdoesAnnealing(Shop shop) {
        return !shop.identical() && shop.singleTask() && !shop.preemptive() && CorridorSearch.appliesTo(shop);
    }

    /** Searches corridors on one thread, at rough prices until the others have found good ones and raise the bound. */
    void onAllThreads(ShopRun run) {
        AtomicReference<@Nullable PriceCurves> latest = new AtomicReference<>();
        PricedSearch other = new PricedSearch(patience, random.split());
        Runnable bounding = () -> {
            ShopRun part = run.part(run.run().secondsLeft(), run.run().threads() - 1);
            PriceCurves prices = LagrangianBound.boundAndSchedule(run.shop(), part);
            latest.set(prices);
            decompose(part, prices);
            other.searchCorridors(part, () -> prices);
        };
        Runnable searching = () -> run.best().ifPresent(guide -> {
            PriceCurves rough = Multipliers.find(run, TimeGrid.makespan(guide), ROUGH_CELLS, run::offer)
                    .curves();
            searchCorridors(run, () -> Objects.requireNonNullElse(latest.get(), rough));
        });
        Parallel.all(run.run(), List.of(bounding, searching));
    }

    void onOneThread(ShopRun run) {
        if (run.best().filter(EndBranching::suits).isPresent()) {
            ShopRun priced = part(run);
            EndBranching.raise(
                    priced,
                    prices -> searchCorridors(
                            priced.part(CORRIDOR_SHARE * priced.run().secondsLeft(), 1), () -> prices));
        } else {
            PriceCurves prices = LagrangianBound.boundAndSchedule(run.shop(), part(run));
            searchCorridors(part(run), () -> prices);
            decompose(outdoesAnnealing(run.shop()) ? run.part(run.run().secondsLeft(), 1) : part(run), prices);
        }
    }

    private static void decompose(ShopRun run, PriceCurves prices) {
        if (DecompositionBound.suits(run.shop(), prices.grid())) {
            DecompositionBound.raise(run, prices);
        }
    }

    private void searchCorridors(ShopRun run, Supplier<PriceCurves> prices) {
        if (CorridorSearch.appliesTo(run.shop())) {
            CorridorSearch.improve(run, prices, patience, random);
        }
    }

    /** A lone thread keeps half of its time back for what follows. */
    private static ShopRun part(ShopRun run) {
        return run.part(run.run().secondsLeft() / (run.run().threads() == 1 ? 2 : 1), 1);
    }
}
