package tandem.flowshop.releases;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import tandem.engine.Lbfgs;
import tandem.flowshop.diagram.SmoothedDual;
import tandem.problem.Stage;

/**
 * The bound of {@link TimeMultipliers} on a sample of prefixes, with every minimum replaced by a soft one. It is smooth
 * and concave in the prices, and its gradient is how far each machine is overbooked at each tick. It is used only to
 * choose prices.
 */
final class SmoothedTimeDual {
    private final CoarseClock clock;
    private final List<Prefix> prefixes;
    private final double temperature;
    private final double prefixTemperature;
    /** By prefix, in ticks. */
    private final int[] mapClock;

    private final int[] reduceClock;
    /** The jobs that some prefix has not reduced. */
    private final int[] open;

    private final List<SoftJob> choices;

    /** Sets the temperatures of the choice among start times and of the choice among prefixes. */
    SmoothedTimeDual(CoarseClock clock, List<Prefix> prefixes, double temperature, double prefixTemperature) {
        this.clock = clock;
        this.prefixes = prefixes;
        this.temperature = temperature;
        this.prefixTemperature = prefixTemperature;
        mapClock = prefixes.stream()
                .mapToInt(prefix -> clock.tick(prefix.mapClock()))
                .toArray();
        reduceClock = prefixes.stream()
                .mapToInt(prefix -> clock.tick(prefix.reduceClock()))
                .toArray();
        open = IntStream.range(0, clock.jobs().size())
                .filter(job -> !prefixes.stream().allMatch(prefix -> prefix.isReduced(job)))
                .toArray();
        choices = Arrays.stream(open)
                .mapToObj(job -> new SoftJob(clock, job, temperature))
                .toList();
    }

    /** Returns better prices, after so many passes over the jobs. */
    long[] improve(long[] price, int passes, BooleanSupplier stopped) {
        return new Lbfgs(this::at, 0, 20 * prefixTemperature / meanTask()).maximise(price, passes, stopped);
    }

    private double meanTask() {
        return 1 + clock.jobs().work() / 2.0 / clock.jobs().size();
    }

    Lbfgs.Point at(long[] price) {
        SoftJob.Market market = new SoftJob.Market(
                Arrays.stream(clock.priceFrom(price, Stage.MAP))
                        .asDoubleStream()
                        .toArray(),
                Arrays.stream(clock.priceFrom(price, Stage.REDUCE))
                        .asDoubleStream()
                        .toArray(),
                new double[clock.ticks() + 1],
                new double[clock.ticks() + 1],
                new double[clock.ticks() + 1]);
        int firstTick = Arrays.stream(mapClock).min().orElseThrow();
        int lastTick = Arrays.stream(reduceClock).max().orElseThrow();
        double[] shares = new double[prefixes.size()];
        Arrays.setAll(
                shares,
                index -> clock.scale().length(prefixes.get(index).cost())
                        - market.mapFrom()[mapClock[index]]
                        - market.reduceFrom()[reduceClock[index]]);
        for (int place = 0; place < open.length; place++) {
            SoftJob choice = choices.get(place);
            choice.decide(market, firstTick, lastTick);
            for (int index = 0; index < shares.length; index++) {
                if (!prefixes.get(index).isReduced(open[place])) {
                    shares[index] += choice.value(prefixes.get(index), mapClock[index], reduceClock[index]);
                }
            }
        }
        double value = SmoothedDual.soften(shares, prefixTemperature);
        double[] curvature = new double[price.length];
        Arrays.fill(curvature, meanTask() / temperature);
        return new Lbfgs.Point(price, value, overbooking(shares, market), curvature);
    }

    /** Returns each machine's use less its capacity at each tick, for a mixture of the prefixes. */
    private double[] overbooking(double[] shares, SoftJob.Market arrivals) {
        int ticks = clock.ticks();
        double[] mapChange = new double[ticks + 1];
        double[] reduceChange = new double[ticks + 1];
        for (int index = 0; index < shares.length; index++) {
            mapChange[mapClock[index]] -= shares[index];
            reduceChange[reduceClock[index]] -= shares[index];
        }
        Arrays.fill(arrivals.mapping(), 0);
        Arrays.fill(arrivals.reducing(), 0);
        for (int place = 0; place < open.length; place++) {
            SoftJob choice = choices.get(place);
            for (int index = 0; index < shares.length; index++) {
                if (!prefixes.get(index).isReduced(open[place])) {
                    choice.arrive(prefixes.get(index), mapClock[index], reduceClock[index], shares[index], arrivals);
                }
            }
            choice.book(arrivals, mapChange, reduceChange);
        }
        double[] overbooking = new double[2 * ticks];
        for (int tick = 0; tick < ticks; tick++) {
            overbooking[tick] = mapChange[tick] + (tick == 0 ? 0 : overbooking[tick - 1]);
            overbooking[ticks + tick] = reduceChange[tick] + (tick == 0 ? 0 : overbooking[ticks + tick - 1]);
        }
        return overbooking;
    }
}
