package tandem.bound.decomposition;

import static tandem.engine.FixedPoint.UNREACHABLE;

import java.util.Arrays;
import java.util.List;
import tandem.problem.Stage;
import tandem.shop.Shop;

/** Each job chooses a placement for its map and a later one for its reduce, and pays their multipliers and its own cost. */
final class JobSubproblems {
    private final Shop shop;
    private final List<Placements> machines;
    private final int lastTick;

    /** By tick and job, the least that its last task pays if it starts then or later. */
    private final long[][] after;

    /** By tick and job, the least that a map pays which lets the reduce start by then. */
    private final long[][] before;

    private final long[] least;

    JobSubproblems(List<Placements> machines) {
        this.machines = machines;
        shop = machines.get(0).shop;
        lastTick = machines.get(0).lastTick;
        least = new long[shop.jobs()];
        after = new long[lastTick + 1][shop.jobs()];
        before = new long[lastTick + 1][shop.jobs()];
    }

    /** Returns what the jobs with tasks pay together. */
    long solve(Softmin min) {
        for (int tick = 0; tick <= lastTick; tick++) {
            Arrays.fill(after[tick], UNREACHABLE);
            Arrays.fill(before[tick], UNREACHABLE);
        }
        Arrays.setAll(
                before[0],
                job -> shop.tasks(job, Stage.MAP) == 0 || shop.tasks(job, Stage.REDUCE) == 0 ? 0 : UNREACHABLE);
        for (Placements placements : machines) {
            for (int each = 0; each < placements.count(); each++) {
                int ready = placements.ready[each];
                long[] row = ready == Placements.LAST ? after[placements.start[each]] : before[ready];
                int job = placements.job[each];
                row[job] = min.of(row[job], placements.cost[each] + placements.multiplier[each]);
            }
        }
        Arrays.fill(least, UNREACHABLE);
        for (int tick = lastTick; tick >= 0; tick--) {
            for (int job = 0; job < least.length; job++) {
                if (tick < lastTick) {
                    after[tick][job] = min.of(after[tick][job], after[tick + 1][job]);
                }
                least[job] = min.of(least[job], before[tick][job] + after[tick][job]);
            }
        }
        for (int tick = 1; tick <= lastTick; tick++) {
            for (int job = 0; job < least.length; job++) {
                before[tick][job] = min.of(before[tick][job], before[tick - 1][job]);
            }
        }
        return shop.perJob(job -> shop.volume(job) == 0 ? 0 : least[job]).sum();
    }

    /** Returns how much more than its least a job pays if it takes a placement, whose multiplier alone may have changed. */
    long regret(Placements placements, int each) {
        int job = placements.job[each];
        int ready = placements.ready[each];
        long rest = ready == Placements.LAST ? before[placements.start[each]][job] : after[ready][job];
        return placements.cost[each] + placements.multiplier[each] + rest - least[job];
    }
}
