package tandem.cloud.mixed;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import tandem.cloud.cost.Tolerance;

/**
 * Lists the whole fleets of a window whose penalties fit in the gap that some multipliers leave.
 *
 * <p>A type with a positive reduced cost pays it for each VM, and one with a negative reduced cost for each VM short of
 * its limit. Most types can thus take one count only. The others are fixed depth first, those with few choices first.
 */
final class FleetEnumeration {
    private static final int MOST_REMEMBERED = 1 << 19;
    private static final int PRICING_EFFORT = 50;

    /** An item with the counts that it may take, and the count at which it pays no penalty. */
    private record ItemCounts(Pairing.Item item, int fewest, int most, int preferred, double penalty) {}

    /** The totals of a fleet so far. Slots beyond the most tasks do not count. */
    private record Partial(int mapSlots, int reduceSlots, int vms, int quotaSlots, double price) {}

    private record SlotCounts(int depth, int mapSlots, int reduceSlots, int vms, int quotaSlots) {
        /** A record's own comparison is slow enough to show in the search's time. */
        @Override
        public boolean equals(@Nullable Object object) {
            return object instanceof SlotCounts other
                    && depth == other.depth
                    && mapSlots == other.mapSlots
                    && reduceSlots == other.reduceSlots
                    && vms == other.vms
                    && quotaSlots == other.quotaSlots;
        }

        /** A record's own hash multiplies by 31, which makes neighbouring fleets collide. */
        @Override
        public int hashCode() {
            long mix = 0x9E3779B97F4A7C15L;
            return Long.hashCode(((((depth * mix + mapSlots) * mix + reduceSlots) * mix + vms) * mix + quotaSlots)
                    * mix);
        }
    }

    /** What the choices from some depth on can add: in all, per unit of price, and per VM. */
    private record Reach(double slots, double slotsPerPrice, double slotsPerVm) {
        static final Reach NONE = new Reach(0, 0, 0);

        Reach with(int each, ItemCounts choice) {
            return each == 0
                    ? this
                    : new Reach(
                            slots + (double) each * choice.most(),
                            Math.max(slotsPerPrice, each / choice.item().price()),
                            Math.max(slotsPerVm, each));
        }

        double within(double spare) {
            return slotsPerPrice == Double.POSITIVE_INFINITY ? slots : Math.min(slots, spare * slotsPerPrice);
        }
    }

    private final Pairing pairing;
    private final MakespanWindow window;
    private final FleetMultipliers multipliers;
    private final SearchPass pass;
    private final List<ItemCounts> choices = new ArrayList<>();
    private final Map<SlotCounts, Double> cheapest = new HashMap<>();
    private final Reach[] mapReach;
    private final Reach[] reduceReach;
    private final int[] counts;
    private double gap;
    private double priceCap;
    private double timeCap;

    FleetEnumeration(
            Pairing pairing,
            FleetRelaxation relaxation,
            MakespanWindow window,
            FleetMultipliers multipliers,
            SearchPass pass) {
        this.pairing = pairing;
        this.window = window;
        this.multipliers = multipliers;
        this.pass = pass;
        readCaps();
        chooseCounts(relaxation);
        counts = new int[choices.size()];
        mapReach = reach(Pairing.Item::mapSlots);
        reduceReach = reach(Pairing.Item::reduceSlots);
    }

    private void readCaps() {
        MakespanWindow left = window.endingBy(pass.timeCap());
        MakespanWindow.Corner[] corners = left.corners(pass.chargeCap());
        gap = multipliers.gap(corners);
        priceCap = corners[0].price();
        timeCap = Tolerance.above(left.to());
    }

    private void chooseCounts(FleetRelaxation relaxation) {
        List<ItemCounts> open = new ArrayList<>();
        for (int index = 0; index < relaxation.items().size(); index++) {
            Pairing.Item item = relaxation.items().get(index);
            double reducedCost = multipliers.reducedCost(item, pairing.request.secondsPerVm());
            int limit = relaxation.most(index);
            int range = reducedCost == 0 ? limit : (int) Math.min(limit, gap / Math.abs(reducedCost));
            if (reducedCost < 0) {
                open.add(new ItemCounts(item, limit - range, limit, limit, -reducedCost));
            } else if (range > 0) {
                open.add(new ItemCounts(item, 0, range, 0, reducedCost));
            }
        }
        List<Pairing.Item> rivals = open.stream().map(ItemCounts::item).toList();
        pass.spend((long) rivals.size() * rivals.size() / 4);
        for (ItemCounts choice : open) {
            int most = Math.min(choice.most(), SwapDominance.mostNeeded(pairing.request, choice.item(), rivals));
            if (most > 0 || choice.fewest() > 0) {
                choices.add(new ItemCounts(choice.item(), choice.fewest(), most, choice.preferred(), choice.penalty()));
            }
        }
        choices.sort(Comparator.comparingInt((ItemCounts choice) -> choice.most() - choice.fewest())
                .thenComparingDouble(choice -> -choice.penalty()));
    }

    private Reach[] reach(ToIntFunction<Pairing.Item> slots) {
        Reach[] reach = new Reach[choices.size() + 1];
        reach[choices.size()] = Reach.NONE;
        for (int depth = choices.size() - 1; depth >= 0; depth--) {
            ItemCounts choice = choices.get(depth);
            reach[depth] = reach[depth + 1].with(slots.applyAsInt(choice.item()), choice);
        }
        return reach;
    }

    /** Returns the logarithm of the number of combinations, leaving out the last choice, which costs little. */
    double size() {
        return choices.stream()
                .limit(Math.max(0, choices.size() - 1))
                .mapToDouble(choice -> StrictMath.log(Math.max(1, choice.most() - choice.fewest() + 1)))
                .sum();
    }

    void run() {
        extend(
                0,
                new Partial(
                        pairing.seedMapSlots,
                        pairing.seedReduceSlots,
                        pairing.seedVms,
                        (int) pairing.seedQuotaSlots,
                        pairing.seedPrice),
                0);
    }

    private void extend(int depth, Partial fleet, double penalty) {
        if (!pass.spend(1) || fleet.price() > priceCap || !canBeOnTime(depth, fleet)) {
            return;
        }
        if (depth == choices.size()) {
            consider(fleet);
            return;
        }
        ItemCounts choice = choices.get(depth);
        int most = Math.min(
                Math.min(choice.most(), pairing.mostUseful(choice.item(), fleet.mapSlots(), fleet.reduceSlots())),
                Math.min(
                        FleetRelaxation.affordable(choice.item(), priceCap - fleet.price()),
                        pairing.request.market().roomFor(choice.item().type(), fleet.quotaSlots())));
        if (depth == choices.size() - 1) {
            finish(choice, most, fleet);
            return;
        }
        int direction = choice.preferred() == 0 ? 1 : -1;
        for (int count = direction > 0 ? 0 : most; count >= 0 && count <= most && !pass.over(); count += direction) {
            double paid = penalty + Math.abs(count - choice.preferred()) * choice.penalty();
            if (paid > gap) {
                break;
            }
            Partial larger = plus(fleet, choice.item(), count);
            if (count == choice.preferred() || isNew(depth, larger)) {
                counts[depth] = count;
                extend(depth + 1, larger, paid);
            }
        }
    }

    private Partial plus(Partial fleet, Pairing.Item item, int count) {
        return new Partial(
                (int) Math.min(pairing.mostMaps, fleet.mapSlots() + (long) count * item.mapSlots()),
                (int) Math.min(pairing.mostReducers, fleet.reduceSlots() + (long) count * item.reduceSlots()),
                fleet.vms() + count,
                fleet.quotaSlots() + count * pairing.request.market().quotaSlots(item.type()),
                fleet.price() + count * item.price());
    }

    /** Tries the counts of the last choice from the top. The makespan is convex in the count. */
    private void finish(ItemCounts choice, int most, Partial fleet) {
        double previous = Double.POSITIVE_INFINITY;
        for (int count = most; count >= choice.fewest() && pass.spend(1); count--) {
            Partial whole = plus(fleet, choice.item(), count);
            double seconds = pairing.seconds(whole.mapSlots(), whole.reduceSlots(), whole.vms());
            if (seconds <= timeCap) {
                counts[choices.size() - 1] = count;
                consider(whole);
            } else if (seconds > Tolerance.above(previous)
                    || pairing.seconds(whole.mapSlots(), whole.reduceSlots(), fleet.vms()) > timeCap) {
                return;
            }
            previous = seconds;
        }
    }

    /** Lets the fleet buy the best of the remaining types for each purpose at once. */
    private boolean canBeOnTime(int depth, Partial fleet) {
        double spare = priceCap - fleet.price();
        int room = pairing.request.market().maxSlots() - fleet.quotaSlots();
        int mostMaps = (int) Math.min(pairing.mostMaps, (long) fleet.mapSlots() + room);
        double maps = Math.min(mostMaps, fleet.mapSlots() + mapReach[depth].within(spare));
        double reducers = fleet.reduceSlots() + reduceReach[depth].within(spare);
        if (pairing.seconds(maps, reducers, fleet.vms()) > timeCap) {
            return false;
        }
        double perVm = pairing.request.secondsPerVm();
        if (perVm == 0 || maps <= fleet.mapSlots()) {
            return true;
        }
        // More map slots take more VMs, and there are no more reducers than mappers.
        double slotsPerVm = mapReach[depth].slotsPerVm();
        double work = pairing.mapWork + pairing.reduceWork;
        double best = Tolerance.clamp(Math.sqrt(work * slotsPerVm / perVm), fleet.mapSlots(), maps);
        return pairing.delay + perVm * (fleet.vms() + (best - fleet.mapSlots()) / slotsPerVm) + work / best <= timeCap;
    }

    /** Returns false if the same slots were reached before, with the same delay and use of the quota, and at no higher price. */
    private boolean isNew(int depth, Partial fleet) {
        int vms = pairing.request.secondsPerVm() > 0 ? fleet.vms() : 0;
        SlotCounts state = new SlotCounts(depth, fleet.mapSlots(), fleet.reduceSlots(), vms, fleet.quotaSlots());
        pass.spend(2);
        // Most states are new, and then this is the only look-up.
        Double before =
                cheapest.size() < MOST_REMEMBERED ? cheapest.putIfAbsent(state, fleet.price()) : cheapest.get(state);
        if (before != null) {
            if (pairing.request.market().atMost(before, fleet.price())) {
                return false;
            }
            cheapest.put(state, fleet.price());
        }
        return true;
    }

    private void consider(Partial fleet) {
        double seconds = pairing.seconds(fleet.mapSlots(), fleet.reduceSlots(), fleet.vms());
        if (fleet.mapSlots() < pairing.fewestMaps
                || fleet.reduceSlots() < pairing.fewestReducers
                || pairing.request.market().billed(seconds) * fleet.price() > pass.chargeCap()) {
            return;
        }
        Map<Integer, Integer> added = new HashMap<>();
        for (int depth = 0; depth < counts.length; depth++) {
            if (counts[depth] > 0) {
                added.put(choices.get(depth).item().type(), counts[depth]);
            }
        }
        pass.spend(PRICING_EFFORT);
        if (pass.offer(pairing.fleet(added))) {
            readCaps();
            if (pairing.isTooSlow(pass.query())) {
                gap = -1;
            }
        }
    }
}
