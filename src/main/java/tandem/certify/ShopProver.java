package tandem.certify;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import tandem.exact.preemptive.PreemptiveDp;
import tandem.flowshop.lagnetwork.NetworkMultipliers;
import tandem.format.JsonObject;
import tandem.problem.Rational;
import tandem.run.Runner;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.solver.Settings;
import tandem.solver.Solution;

/** Chooses the methods of proof for a scheduling instance: first a bound without search, then a search above it. */
final class ShopProver {
    /** Past so many tasks a search gets nowhere, unless it is over orders. */
    private static final int SEARCHED_TASKS = 300;

    private static final int PREEMPTIVE_TASKS = 40;
    /** The share of the time that finding prices may take. */
    private static final double HINT_SHARE = 0.6;
    /** The share of the time for a search that goes straight for the aim. The rest is for lesser claims. */
    private static final double DIRECT_SHARE = 0.8;
    /** The share of the time for a search over some of the jobs. */
    private static final double PART_SHARE = 0.05;
    /** The lesser claims, in 64ths of the gap. Each takes several times as long as the last. */
    private static final List<Integer> RUNGS = List.of(2, 6, 12, 20, 30, 40, 52, 64);

    private final Shop shop;
    private final Attempts attempts;

    ShopProver(Shop shop, Attempts attempts) {
        this.shop = shop;
        this.attempts = attempts;
    }

    void prove() {
        boolean sum = shop.costFunction().isSum();
        attempts.takeAtOnce(method(sum ? "alone" : "loads"));
        if (!attempts.open()) {
            return;
        }
        if (!sum) {
            proveLargest();
        } else if (NetworkMultipliers.applies(shop)) {
            proveByOrders();
        } else {
            proveByPrices();
        }
    }

    /** Returns the most tasks that are worth a search over tasks. */
    static int searchedTasks(Shop shop) {
        return shop.preemptive() ? PREEMPTIVE_TASKS : SEARCHED_TASKS;
    }

    private void proveLargest() {
        LatenessProofs proofs = new LatenessProofs(shop);
        IntToLongFunction date = shop.costFunction()::origin;
        proofs.criticalLoads(date).forEach(attempts::takeAtOnce);
        for (JsonObject proof : proofs.criticalSearches(date)) {
            if (attempts.open()) {
                attempts.attempt(attempts.aim(), proof, PART_SHARE);
            }
        }
        search(searchedTasks(shop), proofs.searches());
    }

    private void proveByOrders() {
        hints(run -> Optional.of(NetworkMultipliers.find(run))).ifPresent(found -> {
            OrderHints hints = new OrderHints(shop, found);
            attempts.attempt(attempts.aim(), hints.network(), 1);
            search(Integer.MAX_VALUE, List.of(hints.orders()));
        });
    }

    private void proveByPrices() {
        Optional<PriceHints> prices = hints(PriceHints::find);
        prices.ifPresent(hints -> attempts.attempt(attempts.aim(), hints.proof("prices"), 1));
        if (new PreemptiveDp().appliesTo(shop)) {
            hints(run -> Optional.of(PriceHints.forPriorities(run)))
                    .ifPresent(found -> search(SEARCHED_TASKS, List.of(found.proof("priorities"))));
        } else if (shop.preemptive()) {
            search(PREEMPTIVE_TASKS, List.of(method("preemptions")));
        } else {
            search(
                    SEARCHED_TASKS,
                    List.of(prices.orElseGet(() -> PriceHints.none(shop)).proof("tasks")));
        }
    }

    /** Runs a search for hints as a solver is run, so that it ends on time, with the solution to steer by. */
    private <T> Optional<T> hints(Function<ShopRun, Optional<T>> finder) {
        AtomicReference<Optional<T>> found = new AtomicReference<>(Optional.empty());
        Settings settings = attempts.settings(HINT_SHARE);
        Solution result = Runner.solve(
                "certificate",
                (instance, run) -> {
                    attempts.solution().flatMap(Solution::answer).ifPresent(run::offer);
                    found.set(finder.apply(new ShopRun(shop, run)));
                },
                shop.instance(),
                settings);
        if (result.seconds() >= settings.timeLimit()) {
            attempts.hintsCutShort();
        }
        return Objects.requireNonNull(found.get());
    }

    /** Raises the bound by search. Of several proofs, each gets turns of growing length until one succeeds. */
    private void search(int mostTasks, List<JsonObject> proofs) {
        if (shop.tasks() > mostTasks || (attempts.aimIsProven() && byAny(attempts.aim(), proofs, DIRECT_SHARE))) {
            return;
        }
        Rational start = attempts.bound();
        Rational units = attempts.aim().minus(start).dividedBy(shop.costUnit());
        for (int rung : RUNGS) {
            Rational claim = start.plus(units.times(rung).dividedBy(64).ceil().times(shop.costUnit()))
                    .min(attempts.aim());
            if (attempts.bound().isBelow(claim) && !byAny(claim, proofs, 1)) {
                return;
            }
        }
    }

    private boolean byAny(Rational claim, List<JsonObject> proofs, double share) {
        for (double turn : proofs.size() == 1 ? List.of(1.0) : List.of(0.01, 0.06, 0.4)) {
            for (JsonObject proof : proofs) {
                if (attempts.open() && attempts.attempt(claim, proof, turn * share)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static JsonObject method(String name) {
        return JsonObject.of("method", name);
    }
}
