package tandem.exact.preemptive;

import static org.assertj.core.api.Assertions.assertThat;
import static tandem.exact.preemptive.State.Layout.END;
import static tandem.exact.preemptive.State.Layout.PIECES;
import static tandem.exact.preemptive.State.Layout.WEIGHT;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tandem.shop.Shop;
import tandem.testing.Runs;
import tandem.testing.Shops;

/** Judges pairs of states on 2+2 machines by delaying their pending pieces in every way that one more piece a machine can. */
class StateDominanceTest {
    private static final State.Layout LAYOUT = new State.Layout(2, 2);
    private static final int OPEN_WEIGHT = 2;
    private static final int[] LENGTHS = {0, 1, 3, 50};
    private static final int LAST_START = 12;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void dropsAStateOnlyForOneThatDoesAllItCanForLess(boolean identical) {
        String tasks = identical ? "1 1 | 1 1" : "1,2 | 1,2";
        StateDominance dominance =
                new StateDominance(new BatchJobs(Shop.of(Shops.of("2+2", tasks + " *2", tasks + " *3"))));
        SplittableRandom random = new SplittableRandom(1);
        int pairs = 4_000 * Runs.SCALE;
        int dropped = 0;
        for (int pair = 0; pair < pairs; pair++) {
            State one = state(random);
            State other = random.nextInt(3) == 0 ? state(random) : near(one, random);
            List<State> kept = dominance.front(List.of(one, other), () -> false);
            if (kept.size() < 2) {
                dropped++;
                State winner = kept.get(0);
                State loser = winner == one ? other : one;
                assertThat(IntStream.range(0, identical ? 4 : 1)
                                .anyMatch(swaps -> replaces(swapped(winner, swaps), loser)))
                        .as(() -> describe(winner) + " drops " + describe(loser))
                        .isTrue();
            }
        }
        assertThat(dropped).isBetween(pairs / 10, pairs * 9 / 10);
    }

    private static State state(SplittableRandom random) {
        long[] times = new long[LAYOUT.firstRow() + random.nextInt(4) * LAYOUT.rowLength()];
        Arrays.setAll(times, at -> at < LAYOUT.firstRow() ? 1 + random.nextInt(3) : 0);
        long[] busy = {times[LAYOUT.floor(0)], times[LAYOUT.floor(1)]};
        for (int row = LAYOUT.firstRow(); row < times.length; row += LAYOUT.rowLength()) {
            int used = 1 + random.nextInt(3);
            for (int machine = 0; machine < 2; machine++) {
                busy[machine] += (used >> machine & 1) * random.nextLong(1, 3);
                times[row + PIECES + machine] = (used >> machine & 1) * busy[machine];
            }
            times[row + WEIGHT] = 1L + random.nextInt(2);
            times[row + END] = Math.max(times[row + PIECES], times[row + PIECES + 1]) + random.nextInt(3);
        }
        return new State(null, 1, times, random.nextInt(4), random.nextInt(14), 0);
    }

    /** Returns the same pieces on other machines perhaps, at nearly the same cost, and now and then with other ends. */
    private static State near(State state, SplittableRandom random) {
        long[] times = swapped(state, random.nextInt(4)).times;
        for (int row = LAYOUT.firstRow(); row < times.length; row += LAYOUT.rowLength()) {
            times[row + END] += random.nextInt(4) / 2;
            times[row + WEIGHT] += random.nextInt(5) / 4;
        }
        return new State(null, 1, times, random.nextInt(4), state.cost + random.nextInt(4), 0);
    }

    /** Exchanges the map machines if bit 0 is set, and the reduce machines if bit 1 is. */
    private static State swapped(State state, int swaps) {
        long[] times = state.times.clone();
        int freed = 0;
        for (int machine = 0; machine < 2; machine++) {
            int source = machine ^ (swaps >> 1);
            times[machine] = state.times[machine ^ (swaps & 1)];
            times[LAYOUT.floor(machine)] = state.times[LAYOUT.floor(source)];
            freed |= (state.freed >> source & 1) << machine;
            for (int row = LAYOUT.firstRow(); row < times.length; row += LAYOUT.rowLength()) {
                times[row + PIECES + machine] = state.times[row + PIECES + source];
            }
        }
        return new State(null, state.open, times, freed, state.cost, 0);
    }

    private static boolean replaces(State one, State other) {
        if (one.cost == other.cost && Arrays.equals(one.times, other.times) && (other.freed & ~one.freed) == 0) {
            return true;
        }
        long least = IntStream.range(0, LAYOUT.firstRow())
                .mapToLong(at -> one.times[at] - other.times[at])
                .max()
                .orElseThrow();
        return LongStream.rangeClosed(least, (other.cost - one.cost) / OPEN_WEIGHT)
                .anyMatch(shift -> alwaysCheaper(one, other, shift));
    }

    private static boolean alwaysCheaper(State one, State other, long shift) {
        for (int choice = 0; choice < LENGTHS.length * LENGTHS.length; choice++) {
            int[] length = {LENGTHS[choice % LENGTHS.length], LENGTHS[choice / LENGTHS.length]};
            for (long first = other.times[LAYOUT.floor(0)]; first <= LAST_START; first++) {
                for (long second = other.times[LAYOUT.floor(1)]; second <= LAST_START; second++) {
                    if (delayed(one, first + shift, second + shift, length) + shift * OPEN_WEIGHT
                            >= delayed(other, first, second, length)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Returns the cost of the placed jobs once each reduce machine has been interrupted at a time for some length. */
    private static long delayed(State state, long first, long second, int[] length) {
        long cost = state.cost;
        for (int row = LAYOUT.firstRow(); row < state.times.length; row += LAYOUT.rowLength()) {
            long end = state.times[row + END];
            for (int machine = 0; machine < 2; machine++) {
                long piece = state.times[row + PIECES + machine];
                end = Math.max(end, piece > (machine == 0 ? first : second) ? piece + length[machine] : 0);
            }
            cost += state.times[row + WEIGHT] * (end - state.times[row + END]);
        }
        return cost;
    }

    private static String describe(State state) {
        return Arrays.toString(state.times) + " at cost " + state.cost + " with freed " + state.freed;
    }
}
