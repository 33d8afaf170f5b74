package tandem.heuristic.annealing;

import java.util.SplittableRandom;
import java.util.function.Predicate;
import tandem.problem.Stage;
import tandem.shop.ShopRun;

/**
 * One cooling of a list: random moves, of which a worse one is kept with a chance that falls with the temperature.
 *
 * @param decoder prices the moves
 * @param grain what they may take apart
 * @param assigned the stages in which they also choose machines
 * @param hot the first temperature, in units of cost
 * @param cold the last
 */
record ListAnnealing(Decoder decoder, Moves.Granularity grain, Predicate<Stage> assigned, double hot, double cold) {
    /** About how many tasks are placed between two looks at the clock. */
    private static final int TASKS_PER_POLL = 1 << 16;

    /** How often in a cooling a {@link Surrogate} is adapted to the list. */
    private static final int RETUNINGS = 200;

    /** Returns the best list met, and offers it. If time is short the cooling is hastened, so that it still ends cold. */
    TaskList cool(TaskList start, long steps, SplittableRandom random, ShopRun run) {
        TaskList list = start.copy();
        TaskList best = start.copy();
        Moves moves = new Moves(run.shop(), list, grain, assigned, random);
        Surrogate surrogate = decoder.surrogate();
        double cost = decoder.load(list);
        double bestMerit = surrogate == null ? cost : surrogate.merit();
        int retunings = 0;
        double seconds = run.run().secondsLeft();
        int batch = Math.max(1, Math.min(256, TASKS_PER_POLL / list.order().length));
        for (long step = 0; step < steps && !run.stopped(); step += batch) {
            double timeUsed = 1 - run.run().secondsLeft() / seconds;
            // Only a cooling that would overrun its time looks at the clock, which keeps the others repeatable.
            double progress = Math.max((double) step / steps, timeUsed > 0.05 ? timeUsed : 0);
            double temperature = hot * StrictMath.pow(cold / hot, progress);
            if (surrogate != null && (progress * RETUNINGS >= retunings || surrogate.reached())) {
                surrogate.retune(run, retunings == 0);
                retunings = 1 + (int) (progress * RETUNINGS);
                cost = decoder.load(list);
            }
            for (int move = 0; move < batch; move++) {
                if (!moves.propose()) {
                    continue;
                }
                double limit = cost + temperature * random.nextExponential();
                double changed = decoder.trial(moves.first(), moves.last(), limit);
                if (changed > limit) {
                    moves.undo();
                    continue;
                }
                decoder.accept();
                moves.keep();
                cost = changed;
                double merit = surrogate == null ? cost : surrogate.merit();
                if (merit < bestMerit) {
                    bestMerit = merit;
                    best = list.copy();
                }
            }
        }
        decoder.offer(best, run);
        return best;
    }
}
