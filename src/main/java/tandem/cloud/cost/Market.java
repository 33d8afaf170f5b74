package tandem.cloud.cost;

import java.math.BigInteger;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.problem.Cloud;
import tandem.problem.Plan;
import tandem.problem.Rational;
import tandem.problem.VmType;

/**
 * A cloud in the form that the searches read, with its types by index.
 *
 * <p>Prices are scaled to whole numbers where they can be, so that doubles add and compare them exactly. A
 * <em>charge</em> is a cost on that scale: a scaled price times seconds.
 */
public final class Market {
    public static final int UNLIMITED = Integer.MAX_VALUE;

    public static final int SECONDS_PER_HOUR = 3600;

    /** A fleet has fewer than 2^25 VMs, so whole prices up to this add up within the 53 bits of a double. */
    private static final Rational LARGEST_EXACT_PRICE = Rational.of(1L << 28);

    /** What prices are multiplied by, and whether that makes them all whole. */
    private record PriceScale(Rational unit, boolean exact) {
        static PriceScale of(Cloud cloud) {
            List<Rational> prices = Stream.concat(
                            Stream.of(cloud.fixedPricePerHour()),
                            cloud.vmTypes().stream().map(VmType::pricePerHour))
                    .toList();
            Rational unit = Rational.of(prices.stream()
                    .map(Rational::denominator)
                    .reduce(BigInteger.ONE, (a, b) -> a.divide(a.gcd(b)).multiply(b)));
            boolean exact = prices.stream().noneMatch(price -> price.times(unit).isAbove(LARGEST_EXACT_PRICE));
            return new PriceScale(exact ? unit : Rational.ONE, exact);
        }
    }

    private record Name(Optional<String> region, String id) {}

    private final Cloud cloud;
    private final PriceScale scale;
    private final Map<Name, Integer> indices = new HashMap<>();
    private final List<Market> regions;
    private final double[] prices;
    private final double[] mips;
    private final double[] bandwidths;
    /** The first type with the same speed and bandwidth as each. */
    private final int[] firstAsFast;

    private final int[] quotaSlots;
    private final int maxSlots;
    private final double fixedPrice;
    private final double chargePerCost;
    private final double step;
    private final double minimum;

    public Market(Cloud cloud) {
        this(cloud, PriceScale.of(cloud));
    }

    private Market(Cloud cloud, PriceScale scale) {
        this.cloud = cloud;
        this.scale = scale;
        cloud.vmTypes().forEach(type -> indices.put(new Name(type.region(), type.id()), indices.size()));
        prices = column(type -> type.pricePerHour().times(scale.unit()));
        mips = column(VmType::mips);
        bandwidths = column(VmType::bandwidthMbps);
        Map<List<Rational>, Integer> firsts = new HashMap<>();
        firstAsFast = IntStream.range(0, size())
                .map(type -> firsts.computeIfAbsent(
                        List.of(type(type).mips(), type(type).bandwidthMbps()), unused -> type))
                .toArray();
        maxSlots = cloud.maxSlots().orElse(UNLIMITED);
        quotaSlots = cloud.vmTypes().stream()
                .mapToInt(type -> cloud.maxSlots().isPresent() ? type.slots() : 0)
                .toArray();
        fixedPrice = cloud.fixedPricePerHour().times(scale.unit()).doubleValue();
        chargePerCost = scale.unit().doubleValue() * SECONDS_PER_HOUR;
        step = cloud.billingSeconds().doubleValue();
        minimum = cloud.minimumBillingSeconds().doubleValue();
        Collection<List<VmType>> byRegion = cloud.vmTypes().stream()
                .collect(Collectors.groupingBy(VmType::region, LinkedHashMap::new, Collectors.toList()))
                .values();
        regions = byRegion.size() == 1
                ? List.of(this)
                : byRegion.stream()
                        .map(types -> new Market(cloud.withVmTypes(types), scale))
                        .toList();
    }

    private double[] column(Function<VmType, Rational> value) {
        return cloud.vmTypes().stream()
                .map(value)
                .mapToDouble(Rational::doubleValue)
                .toArray();
    }

    public Cloud cloud() {
        return cloud;
    }

    /** Returns the market of each region, all on this one's scale of prices. Without regions, that is this one. */
    List<Market> regions() {
        return regions;
    }

    public int size() {
        return prices.length;
    }

    public VmType type(int type) {
        return cloud.vmTypes().get(type);
    }

    /** Returns the groups of a plan that the verifier has accepted. */
    public List<CostModel.Share> shares(Plan plan) {
        return plan.vms().stream()
                .map(group -> new CostModel.Share(
                        Objects.requireNonNull(indices.get(new Name(plan.region(), group.type()))),
                        group.count(),
                        group.maps(),
                        group.reduces()))
                .toList();
    }

    public int quota(int type) {
        return type(type).maxCount().orElse(UNLIMITED);
    }

    /** Returns the quota on the slots of a whole fleet. */
    public int maxSlots() {
        return maxSlots;
    }

    /** Returns what one VM counts against {@link #maxSlots}, which is nothing where there is no such quota. */
    public int quotaSlots(int type) {
        return quotaSlots[type];
    }

    /** Returns how many VMs of a type fit in {@link #maxSlots} beside some slots. */
    public int roomFor(int type, long taken) {
        return quotaSlots[type] == 0 ? UNLIMITED : (int) Math.floorDiv(maxSlots - taken, quotaSlots[type]);
    }

    /** Returns how many VMs of a type both quotas allow. */
    public int mostAllowed(int type) {
        return Math.min(quota(type), roomFor(type, 0));
    }

    /** Returns the scaled price of a fleet before its first VM. */
    public double fixedPrice() {
        return fixedPrice;
    }

    /** Returns the scaled price of a fleet of one type. */
    public double fleetPrice(int type, int count) {
        return fixedPrice + count * prices[type];
    }

    public double price(int type) {
        return prices[type];
    }

    double mips(int type) {
        return mips[type];
    }

    double bandwidth(int type) {
        return bandwidths[type];
    }

    /** Returns whether two types have the same speed and bandwidth, as the sizes of one family often do. */
    boolean equallyFast(int type, int other) {
        return firstAsFast[type] == firstAsFast[other];
    }

    /** Returns whether one sum of scaled prices is certainly no more than another. */
    public boolean atMost(double price, double other) {
        return (scale.exact() ? price : Tolerance.above(price)) <= other;
    }

    public double charge(Rational cost) {
        return cost.doubleValue() * chargePerCost;
    }

    /** Turns a computed lower bound on a charge into a safe one on a cost. */
    public Rational costBound(double charge) {
        return Tolerance.safeBound(charge / chargePerCost);
    }

    public double billingStep() {
        return step;
    }

    public double minimumBilled() {
        return minimum;
    }

    /** Returns a lower bound on the seconds billed for a computed makespan. */
    public double billed(double seconds) {
        return Math.max(minimum, step == 0 ? seconds : Math.ceil(Tolerance.below(seconds) / step) * step);
    }

    /** Returns the bill for VMs with some price in all. */
    Rational cost(Rational pricePerHour, Rational seconds) {
        Rational unit = cloud.billingSeconds();
        Rational rounded = step == 0 ? seconds : seconds.dividedBy(unit).ceil().times(unit);
        return rounded.max(cloud.minimumBillingSeconds())
                .times(pricePerHour.plus(cloud.fixedPricePerHour()).dividedBy(SECONDS_PER_HOUR));
    }
}
