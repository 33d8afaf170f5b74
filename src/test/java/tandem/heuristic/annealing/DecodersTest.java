package tandem.heuristic.annealing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tandem.heuristic.list.QuickStart;
import tandem.problem.SchedulingInstance;
import tandem.problem.Verdict;
import tandem.shop.Shop;
import tandem.shop.Support;
import tandem.shop.Timetable;
import tandem.testing.RandomShops;
import tandem.verify.Verifier;

class DecodersTest {
    private static final int MOVES = 150;

    /** Whatever moves were kept or undone before, a trial's cost is that of the list's verified schedule. */
    @Test
    void incrementalCostsEqualThoseOfTheWholeSchedule() {
        for (long seed = 0; seed < 140; seed++) {
            RandomShops.Shape shape = List.of(RandomShops.Shape.values()).get((int) (seed % 7));
            Shop shop = Shop.of(RandomShops.of(seed, shape, 14, seed % 2 == 0, seed % 3 == 0));
            Moves.Granularity grain = seed % 5 == 0 ? Moves.Granularity.JOBS : Moves.Granularity.TASKS;
            TaskList list = new TaskList(
                    TaskList.byJob(shop, IntStream.range(0, shop.jobs()).toArray())
                            .order(),
                    QuickStart.best(shop).machine());
            AppendingDecoder decoder = new AppendingDecoder(shop);
            decoder.load(list);
            SplittableRandom random = new SplittableRandom(seed);
            Moves moves = new Moves(shop, list, grain, stage -> !shop.identical(stage), random);
            for (int step = 0; step < MOVES; step++) {
                if (moves.propose()) {
                    double cost = decoder.trial(moves.first(), moves.last(), Double.POSITIVE_INFINITY);
                    Verdict verdict = Verifier.check(
                            shop.instance(), decoder.timetable(list).toSchedule());
                    assertThat(verdict.objective())
                            .as("seed %d, step %d: %s", seed, step, verdict.violations())
                            .contains(shop.costUnit().times((long) cost));
                    if (random.nextBoolean()) {
                        decoder.accept();
                        moves.keep();
                    } else {
                        moves.undo();
                    }
                }
            }
        }
    }

    @Test
    void theSurrogateKnowsTheTrueCostOfEveryListThatIsKept() {
        for (long seed = 0; seed < 98; seed++) {
            SchedulingInstance plain = RandomShops.of(
                    seed, List.of(RandomShops.Shape.values()).get((int) (seed % 7)), 12, seed % 2 == 0, seed % 3 == 0);
            SchedulingInstance dated = RandomShops.withDueDates(RandomShops.withShuffles(plain, seed), seed)
                    .withObjective(Support.REGULAR.objectives().get((int) (seed / 14)));
            Shop shop = Shop.of(seed < 42 || seed % 14 < 3 ? RandomShops.withDeadlines(dated, seed) : dated);
            TaskList list = TaskList.byStart(QuickStart.best(shop));
            AppendingDecoder decoder = new AppendingDecoder(shop);
            decoder.load(list);
            Moves moves = new Moves(
                    shop, list, Moves.Granularity.TASKS, stage -> !shop.identical(stage), new SplittableRandom(seed));
            for (int step = 0; step < MOVES / 3; step++) {
                if (moves.propose()) {
                    double cost = decoder.trial(moves.first(), moves.last(), Double.POSITIVE_INFINITY);
                    assertThat(cost).isCloseTo(new AppendingDecoder(shop).load(list), within(1e-6));
                    if (step % 2 == 0) {
                        decoder.accept();
                        moves.keep();
                    } else {
                        moves.undo();
                    }
                }
                Timetable kept = decoder.timetable(list);
                assertThat(decoder.surrogate().merit())
                        .as("seed %d, step %d", seed, step)
                        .isEqualTo(
                                kept.overrun() > 0
                                        ? Surrogate.MISSING * kept.overrun()
                                        : kept.cost().doubleValue());
            }
        }
    }

    @Test
    void aLaterTaskFillsTheGapsThatEarlierOnesLeft() {
        Timeline timeline = new Timeline();
        timeline.fill(2, 4);
        timeline.fill(7, 8);
        List<Long> gaps = new ArrayList<>();

        long end = timeline.end(1, 6);
        timeline.forEachGap(1, end, (from, to) -> gaps.addAll(List.of(from, to)));

        assertThat(gaps).containsExactly(1L, 2L, 4L, 7L, 8L, 10L);
        timeline.fill(1, end);
        assertThat(timeline.end(0, 2)).isEqualTo(11);
    }
}
