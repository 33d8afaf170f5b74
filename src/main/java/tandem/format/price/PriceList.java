package tandem.format.price;

import static tandem.format.price.PriceColumns.ARCHITECTURE;
import static tandem.format.price.PriceColumns.GPUS;
import static tandem.format.price.PriceColumns.MEMORY;
import static tandem.format.price.PriceColumns.MIPS;
import static tandem.format.price.PriceColumns.NETWORK;
import static tandem.format.price.PriceColumns.PRICE;
import static tandem.format.price.PriceColumns.PROCESSOR;
import static tandem.format.price.PriceColumns.QUOTA;
import static tandem.format.price.PriceColumns.REGION;
import static tandem.format.price.PriceColumns.SHARED;
import static tandem.format.price.PriceColumns.TYPE;
import static tandem.format.price.PriceColumns.VCPUS;
import static tandem.format.price.PriceColumns.ZONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tandem.format.source.Column;
import tandem.format.source.LocatedException;
import tandem.format.source.Numbers;
import tandem.format.source.Phrases;
import tandem.format.source.Sheet;
import tandem.format.source.Source;
import tandem.format.source.Tables;
import tandem.format.source.Tally;
import tandem.format.source.Totals;
import tandem.problem.BadInputException;
import tandem.problem.Limits;
import tandem.problem.Rational;

/** Reads the rows of a price list. One that lacks a price or a size is skipped; one that is wrong is refused. */
public final class PriceList {
    /** The most rows in a list. One with a row per zone has tens of thousands. */
    private static final int MOST_ROWS = 500_000;

    private static final Pattern MINUS = Pattern.compile("^[\\p{Sc}A-Z ]{0,4}[-\u2212(][\\p{Sc} ]{0,2}[\\d.,]");
    private static final Pattern VCPU_QUOTA = Pattern.compile("(?is).*(cpu|core).*");
    private static final String EXPORT =
            "give a sheet with a row per VM type and its vCPUs and price, such as the CSV export of"
                    + " a comparison site like ec2instances.info";

    private final Sheet table;
    private final Column price;
    private final Source source;
    private final Totals totals;
    private final Map<String, List<String>> skipped = new LinkedHashMap<>();
    private final ReadingOptions choices;
    private final HourlyPrices hourlyPrices;

    /**
     * What the user says of a list.
     *
     * @param priceHeading the column of the prices
     * @param pricePeriod what the prices are for, such as "month"
     * @param bandwidthUnit the unit of bandwidths that name none
     * @param bandwidthGiven whether there is a bandwidth to use in place of those
     */
    public record ReadingOptions(
            Optional<String> priceHeading,
            Optional<String> pricePeriod,
            Optional<String> bandwidthUnit,
            boolean bandwidthGiven) {}

    private PriceList(Sheet table, Column price, Source source, ReadingOptions choices) {
        this.source = source;
        totals = new Totals(source::note);
        this.table = table;
        this.price = price;
        this.choices = choices;
        hourlyPrices = new HourlyPrices(table, price, choices.pricePeriod(), source::note);
    }

    /** Returns whether a source looks like a price list. */
    public static boolean fits(Source source) {
        return PriceColumns.layout(PRICE).fits(source);
    }

    /** Returns the rows that can be used, at least one. */
    public static List<Offer> read(Source file, ReadingOptions choices) {
        refuseFeeds(file.head().stripLeading());
        Column price = choices.priceHeading().map(Column::number).orElse(PRICE);
        Source source = Tables.in(file, PriceColumns.layout(price)::fits);
        return Sheet.read(
                source,
                PriceColumns.layout(price),
                table -> new PriceList(table, price, source, choices).usableOffers());
    }

    /** The providers' feeds have a row per system, tenancy and term, or price cores and memory apart. */
    private static void refuseFeeds(String head) {
        if (head.matches("(?is)(\\{\\s*)?\"?formatVersion\"?\\s*[,:].*offerCode.*")) {
            throw new BadInputException(
                    "this is AWS's bulk price file, with an entry for every system, tenancy and term; " + EXPORT);
        }
        if (head.matches("(?s)(\\{|\\[\\s*[{\\[\\]]).*")) {
            throw new BadInputException("this is JSON, and a price list is a sheet; " + EXPORT);
        }
    }

    private List<Offer> usableOffers() {
        List<Offer> offers = offers();
        List<String> reasons = skipped.entrySet().stream()
                .map(each -> Phrases.count(each.getValue().size(), "row") + " with " + each.getKey() + " ("
                        + Phrases.some(each.getValue()) + ")")
                .toList();
        if (offers.isEmpty()) {
            throw new LocatedException(
                    source.name(),
                    "the price list has no usable row"
                            + (reasons.isEmpty() ? "" : ": it has " + String.join(", and ", reasons)));
        }
        reasons.forEach(reason -> source.note("skipped in the price list: " + reason));
        return offers;
    }

    private List<Offer> offers() {
        List<Offer> offers = new ArrayList<>();
        Map<List<String>, Integer> lines = new HashMap<>();
        for (int rows = 1; table.next(); rows++) {
            Tally.checkLimit("the price list has", rows, MOST_ROWS, "row");
            offer().ifPresent(offer -> {
                Integer earlier = lines.putIfAbsent(List.of(offer.type(), offer.region(), offer.zone()), table.line());
                if (earlier != null) {
                    throw new BadInputException(
                            "the type " + Phrases.quote(table.text(TYPE)) + " is already on line " + earlier);
                }
                offers.add(offer);
            });
        }
        return offers;
    }

    private Optional<Offer> offer() {
        String type = table.text(TYPE);
        if (type.isEmpty()) {
            hourlyPrices.noteUnits();
            return skip("no type", "");
        }
        table.requireReach(price);
        Optional<Rational> amount = unsigned(price);
        if (amount.isEmpty() || amount.get().signum() == 0) {
            return skip(amount.isEmpty() ? "no price" : "a price of 0", type + " on ");
        }
        String cores = table.text(VCPUS).toLowerCase(Locale.ROOT);
        Optional<Rational> vcpus =
                amount(VCPUS).or(() -> Optional.of(Rational.ONE).filter(one -> cores.contains("shared")));
        if (vcpus.isEmpty()) {
            return skip("no vCPUs", type + " on ");
        }
        if (totals.isTotal(type, vcpus.get())) {
            return Optional.empty();
        }
        boolean fractional = vcpus.get().isBelow(Rational.ONE);
        int slots = fractional ? 1 : (int) Numbers.whole(vcpus.get(), Limits.MACHINES);
        boolean burstable = fractional
                || cores.contains("burst")
                || cores.contains("shared")
                || table.text(SHARED).matches("(?i)true|yes|1")
                || Cells.namesBurstableType(type);
        String network = table.text(NETWORK);
        boolean vague = Cells.vagueMbps(network).isPresent() || network.matches("(?is)up\\s+to.*");
        return Optional.of(new Offer(
                type,
                table.text(REGION),
                table.text(ZONE),
                slots,
                burstable,
                hourlyPrices.of(amount.get(), slots),
                unsigned(MEMORY)
                        .map(size -> size.times(Cells.megabytesPerUnit(table.text(MEMORY), table.heading(MEMORY)))),
                bandwidth(),
                vague ? network : "",
                amount(MIPS),
                quota(slots),
                Hardware.of(type, table.text(ARCHITECTURE) + " " + table.text(PROCESSOR), table.text(GPUS))));
    }

    /** Providers set quotas in vCPUs, and a fleet is counted in VMs. */
    private OptionalInt quota(int vcpus) {
        String cell = table.text(QUOTA);
        if (cell.matches("(?i)|-|n/?a|none|unlimited")) {
            return OptionalInt.empty();
        }
        if (!cell.matches("(?i)[\\d.,' ]+(v?cpus?|v?cores?|vms?|instances?)?")) {
            throw new BadInputException(Phrases.quote(cell) + " is not a quota such as 20 or 64 vCPUs");
        }
        int quota = Numbers.integer(unsigned(QUOTA).orElse(Rational.ZERO));
        if (!VCPU_QUOTA.matcher(cell + table.heading(QUOTA)).matches()) {
            if (Column.words(table.heading(QUOTA)).equals("quota") && Sheet.isFigure(cell)) {
                source.note("read the quotas as numbers of VMs; head them \"Quota (vCPUs)\" if they count vCPUs");
            }
            return OptionalInt.of(quota);
        }
        source.note("turned each type's quota of vCPUs into whole VMs");
        return OptionalInt.of(quota / vcpus);
    }

    private Optional<Offer> skip(String reason, String prefix) {
        skipped.computeIfAbsent(reason, key -> new ArrayList<>()).add(prefix + "line " + table.line());
        return Optional.empty();
    }

    private Optional<Rational> bandwidth() {
        String cell = table.text(NETWORK);
        Optional<Rational> amount = unsigned(NETWORK).filter(value -> value.signum() > 0);
        if (amount.isEmpty()) {
            return Cells.vagueMbps(cell);
        }
        Optional<Rational> stated = Cells.mbpsPerUnit(cell, table.heading(NETWORK))
                .or(() -> choices.bandwidthUnit().flatMap(given -> Cells.mbpsPerUnit(given, "")));
        if (stated.isEmpty() && choices.bandwidthGiven()) {
            source.note("used --bandwidth in place of the listed bandwidths that have no unit");
            return Optional.empty();
        }
        Rational unit = stated.orElseThrow(() -> new BadInputException("the bandwidth " + Phrases.quote(cell)
                + " has no unit; give --bandwidth-unit Mbps or Gbps, or one --bandwidth for all"));
        if (cell.matches("[\\d.,]+ ?Ti?B")) {
            source.note("left out bandwidths in TB, which are allowances of traffic and not speeds");
            return Optional.empty();
        }
        // As in "4x 100 Gigabit", and in "2 / 8000", where Azure puts the number of network cards first.
        Matcher cards = Pattern.compile("^\\d+ ?([x/]) ?(\\d+(?:\\.\\d{1,2})?)(?![\\d.,])")
                .matcher(cell);
        if (cards.find()) {
            return Optional.of(Numbers.parse(cards.group(2))
                    .times(unit)
                    .times(cards.group(1).equals("x") ? amount.get() : Rational.ONE));
        }
        return Optional.of(amount.get().times(unit));
    }

    /** Returns the number in a cell, which must be positive if there is one. */
    private Optional<Rational> amount(Column column) {
        Optional<Rational> amount = unsigned(column);
        if (amount.isPresent() && amount.get().signum() == 0) {
            throw new BadInputException("the value for " + typeFor(column) + " must be positive, but is 0");
        }
        return amount;
    }

    private Optional<Rational> unsigned(Column column) {
        String cell = table.text(column);
        if (MINUS.matcher(cell).find()) {
            throw new BadInputException(
                    "the value for " + typeFor(column) + " must not be negative, but is " + Phrases.quote(cell));
        }
        return table.numberAmongWords(column);
    }

    /** Returns the row's type for a message, and leaves the table on the column at fault. */
    private String typeFor(Column column) {
        String type = table.text(TYPE);
        table.text(column);
        return Phrases.quote(type);
    }
}
