package tandem.format.instance;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tandem.format.options.Option;
import tandem.format.options.Reading;
import tandem.format.price.Offer;
import tandem.format.price.PriceList;
import tandem.format.source.Phrases;
import tandem.format.source.Source;
import tandem.problem.BadInputException;
import tandem.problem.Rational;
import tandem.problem.VmType;

/** Chooses the VM types of a cloud instance: its own or those of a price list, filtered by the options. */
final class VmSelection {
    /** Bandwidth per slot is cut to thousandths, so that a converted instance holds plain numbers. */
    private static final long BANDWIDTH_STEPS = 1000;

    private final Reading reading;

    private final OfferFilters filters;

    private VmSelection(Reading reading, Optional<Rational> loggedMemoryPerSlot) {
        filters = new OfferFilters(reading, loggedMemoryPerSlot);
        this.reading = reading;
    }

    static List<VmType> select(List<VmType> own, Optional<Rational> loggedMemoryPerSlot, Reading reading) {
        VmSelection selection = new VmSelection(reading, loggedMemoryPerSlot);
        List<VmType> types = reading.use(Option.VMS)
                .map(file -> Source.read(file, reading.hints(), reading::note, selection::fromPriceList))
                .orElseGet(() -> selection.ownTypes(own));
        return reading.use(Option.MAX_COUNT)
                .map(quota -> types.stream().map(type -> withQuota(type, quota)).toList())
                .orElse(types);
    }

    private List<VmType> ownTypes(List<VmType> own) {
        if (own.isEmpty()) {
            throw new BadInputException(
                    "cloud jobs need VM types: give a price list with --vms, or \"vmTypes\" under \"cloud\"");
        }
        return filters.matching(own, Option.TYPES, type -> List.of(type.id()));
    }

    private List<VmType> fromPriceList(Source source) {
        List<Offer> offers = PriceList.read(
                source,
                new PriceList.ReadingOptions(
                        reading.use(Option.PRICE_COLUMN),
                        reading.use(Option.PRICE_PER),
                        reading.use(Option.BANDWIDTH_UNIT),
                        reading.has(Option.BANDWIDTH)));
        offers = filters.apply(offers);
        // Where the list gives every value, the option goes unused and so is refused.
        Rational mips = offers.stream().allMatch(offer -> offer.mips().isPresent())
                ? Option.DEFAULT_MIPS
                : reading.use(Option.MIPS).orElse(Option.DEFAULT_MIPS);
        Rational bandwidth =
                offers.stream().allMatch(offer -> offer.bandwidthMbps().isPresent())
                        ? Option.DEFAULT_BANDWIDTH
                        : reading.use(Option.BANDWIDTH).orElse(Option.DEFAULT_BANDWIDTH);
        if (!reading.has(Option.FIT)) {
            noteAssumptions(offers, mips, bandwidth);
        }
        return offers.stream()
                .map(offer -> new VmType(
                        offer.type(),
                        offer.vcpus(),
                        offer.vcpus(),
                        offer.mips().orElse(mips),
                        perSlot(offer.bandwidthMbps().orElse(bandwidth), offer.vcpus()),
                        offer.pricePerHour(),
                        offer.maxCount(),
                        offer.homeRegion()))
                .toList();
    }

    private static Rational perSlot(Rational bandwidth, int slots) {
        Rational share = bandwidth.dividedBy(slots);
        return share.exactDecimal().isPresent() || share.isBelow(Rational.ONE)
                ? share
                : share.times(BANDWIDTH_STEPS).floor().dividedBy(BANDWIDTH_STEPS);
    }

    private void noteAssumptions(List<Offer> offers, Rational mips, Rational bandwidth) {
        reading.note("took " + Phrases.count(offers.size(), "VM type") + " from the price list, with a slot per vCPU"
                + " and each VM's bandwidth shared among its slots");
        if (offers.stream().anyMatch(offer -> offer.mips().isEmpty()) && !reading.has(Option.MIPS)) {
            reading.note("assumed " + mips + " MIPS per slot; set it with --mips");
        }
        long unknown =
                offers.stream().filter(offer -> offer.bandwidthMbps().isEmpty()).count();
        if (unknown > 0 && !reading.has(Option.BANDWIDTH)) {
            reading.note("assumed a bandwidth of " + bandwidth + " Mbps per VM for " + Phrases.count(unknown, "type")
                    + " with none listed; set it with --bandwidth");
        }
        List<String> guesses = offers.stream()
                .filter(offer -> !offer.vagueBandwidth().isEmpty()
                        && offer.bandwidthMbps().isPresent())
                .map(offer -> Phrases.quote(offer.vagueBandwidth()) + " as "
                        + offer.bandwidthMbps().orElseThrow())
                .distinct()
                .toList();
        if (!guesses.isEmpty()) {
            reading.note("assumed Mbps for vague bandwidths: " + Phrases.some(guesses));
        }
    }

    private static VmType withQuota(VmType type, int quota) {
        return new VmType(
                type.id(),
                type.mapSlots(),
                type.reduceSlots(),
                type.mips(),
                type.bandwidthMbps(),
                type.pricePerHour(),
                OptionalInt.of(Math.min(quota, type.maxCount().orElse(quota))),
                type.region());
    }
}
