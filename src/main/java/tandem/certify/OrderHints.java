package tandem.certify;

import java.util.Arrays;
import java.util.List;
import tandem.flowshop.lagnetwork.NetworkMultipliers;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.shop.Shop;

/** The job prices of the lag network, as the hints of the methods {@code network} and {@code orders}. */
final class OrderHints {
    private static final long MOST_SCALE = 256;

    private final NetworkMultipliers found;
    private final long scale;

    OrderHints(Shop shop, NetworkMultipliers found) {
        this.found = found;
        scale = PriceHints.scale(shop, (double) shop.horizon(), MOST_SCALE);
    }

    JsonObject network() {
        return JsonObject.of("method", "network")
                .with("scale", scale)
                .with("step", found.lagUnit())
                .with("prices", money(found.root()));
    }

    JsonObject orders() {
        return network()
                .with("method", "orders")
                .withEach(
                        "refits",
                        found.refits(),
                        refit -> JsonObject.of("depth", refit.depth()).with("prices", money(refit.prices())));
    }

    /** Returns the prices as a list on one line. */
    private JsonOut.Direct money(double[] costs) {
        List<Long> prices =
                Arrays.stream(costs).mapToObj(cost -> Math.round(cost * scale)).toList();
        return text -> text.append(JsonOut.line(prices));
    }
}
