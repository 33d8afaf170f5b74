package tandem.flowshop.lagnetwork;

import java.util.Optional;
import java.util.SplittableRandom;
import tandem.flowshop.band.Band;
import tandem.flowshop.band.NetworkRelaxation;
import tandem.flowshop.diagram.DiagramRelaxation;
import tandem.flowshop.sets.JobBits;
import tandem.flowshop.sets.SetDp;

/**
 * Searches ever larger parts of the lag network ever more widely, until one pass has left nothing out.
 *
 * <p>See models/flowshop-network.md.
 */
final class IterativeWidening {
    /**
     * What a pass achieved.
     *
     * @param closed the length by which it raised the bound of its part
     */
    private record Pass(int width, long closed) {
        /** Estimates how wide a pass must be to close a gap. Widths grow about as its cube. */
        double widthToClose(long gap) {
            return width * Math.pow((double) gap / Math.max(1, closed), 3);
        }
    }

    private static final int FIRST_WIDTH = 500;
    private static final int FIRST_ARCS_PER_JOB = 10_000;
    private static final int WIDTH_GROWTH = 5;
    private static final int ARC_GROWTH = 4;
    /** An incumbent has settled if a pass improves it by less than one of so many parts of the gap. */
    private static final int GAP_PARTS = 10;

    private static final int FIRST_SPLITS = 10;
    /** A split pays while a part has fewer arcs than this for each prefix of a pass that would close its gap. */
    private static final int ARCS_PER_PREFIX = 4;
    /** Splitting ends when so many splits together have not closed one of the next so many parts of the gap. */
    private static final int PATIENCE = 3;

    private static final int SPLIT_PARTS = 50;

    private static final int FIRST_POLISHES = 8;

    private static final int REFINEMENT = 4;
    /** Levels are refined while rounding accounts for more than this share of the gap. */
    private static final double ROUNDING_SHARE = 0.3;
    /** Splitting cannot win back what rounding loses, so it needs that share to be less than this. */
    private static final double SPLIT_ROUNDING_SHARE = 0.1;

    private static final long MOST_REFINED_ARCS = 200_000_000;
    /** The distances of the relaxation and of a few sets of multipliers. */
    private static final int BYTES_PER_NODE = 100;

    private final SequencingProblem jobs;
    private final BestOrder incumbent;
    private final long bytes;
    private final int mostWidth;
    private final int mostArcs;
    private final int mostSplitArcs;
    private Pass last = new Pass(1, 0);

    /** Prepares a proof that uses about so many bytes at most. */
    IterativeWidening(SequencingProblem jobs, BestOrder incumbent, long bytes) {
        this.jobs = jobs;
        this.incumbent = incumbent;
        this.bytes = bytes;
        mostWidth = SetDp.widest(JobBits.words(jobs.size()), bytes * 2 / 5);
        mostArcs = (int) (bytes * 2 / 5 / NetworkRelaxation.BYTES_PER_PART_ARC);
        mostSplitArcs = (int) (bytes / 3 / DiagramRelaxation.BYTES_PER_ARC);
    }

    /** Returns when the run stops, as it does once the optimum is proven, or when memory allows no larger pass. */
    void run() {
        NetworkRelaxation relaxation = JobMultipliers.fitted(jobs, incumbent, bytes * 2 / 5);
        int arcs = Math.min(mostArcs, FIRST_ARCS_PER_JOB * jobs.size());
        Optional<DiagramRelaxation> part = relaxation.part(arcs);
        int width = Math.min(mostWidth, FIRST_WIDTH);
        for (int round = 0; !incumbent.stopped(); round++) {
            long before = incumbent.cost();
            int splits = roundingShare(relaxation) < SPLIT_ROUNDING_SHARE ? FIRST_SPLITS * round * round : 0;
            last = part.isPresent() ? pass(part.get(), splits, width, round > 1) : new Pass(width, 0);
            if (last.width == mostWidth || incumbent.stopped()) {
                return;
            }
            long gap = incumbent.limit() - part.map(DiagramRelaxation::value).orElse(0L);
            boolean promising = last.widthToClose(gap) <= mostWidth;
            if (!promising && round > 0) {
                polish(round);
            }
            // An incumbent that a good beam could hardly beat is all but optimal, and then further beams are wasted.
            boolean settled =
                    round > 0 && promising && jobs.scale().length(before - incumbent.cost()) <= gap / GAP_PARTS;
            width = settled ? mostWidth : (int) Math.min(mostWidth, (long) width * WIDTH_GROWTH);
            arcs = width == mostWidth ? mostArcs : Math.min(mostArcs, arcs * ARC_GROWTH);
            // A part keeps its splits, unless it lacks some arcs.
            if (round == 0 || part.filter(DiagramRelaxation::holdsAll).isEmpty()) {
                // The old part must make room for the new one.
                part = Optional.empty();
                sharpen(relaxation);
                part = relaxation.part(arcs);
            }
        }
    }

    /** Splits a part and searches it: at a width or, if it may end the proof and that seems near, without one. */
    private Pass pass(DiagramRelaxation part, int splits, int width, boolean mayEnd) {
        split(part, splits);
        boolean ends = mayEnd && part.holdsAll() && last.widthToClose(part.gap()) <= (long) width * WIDTH_GROWTH;
        int taken = ends ? mostWidth : width;
        NetworkDp.search(jobs, part, incumbent, taken, bytes * 3 / 5);
        return new Pass(taken, incumbent.proven() - part.value());
    }

    private void split(DiagramRelaxation part, int most) {
        long least = part.gap();
        for (int split = 0, idle = 0; split < most && idle < PATIENCE && worthSplitting(part); split++) {
            part.split(mostSplitArcs);
            boolean gained = part.gap() < least - least / SPLIT_PARTS;
            least = gained ? part.gap() : least;
            idle = gained ? 0 : idle + 1;
        }
    }

    private boolean worthSplitting(DiagramRelaxation part) {
        return !incumbent.stopped()
                && part.gap() >= 0
                && part.diagram().arcs() <= mostSplitArcs
                && part.diagram().arcs() <= ARCS_PER_PREFIX * last.widthToClose(part.gap()) * jobs.size();
    }

    /** Filters the network against the incumbent and fits its prices again, on finer levels where that pays. */
    private void sharpen(NetworkRelaxation relaxation) {
        boolean filtered = relaxation.filter();
        if (!filtered || !worthRefining(relaxation)) {
            relaxation.tighten();
        }
        while (filtered && worthRefining(relaxation) && !incumbent.stopped()) {
            relaxation.refine(
                    new WeightGrid(jobs, Math.max(1, relaxation.band().grid().unit() / REFINEMENT)));
            relaxation.tighten();
            relaxation.filter();
        }
    }

    /** Each job loses half a level of lag, which would have delayed about half of the weight that waits. */
    private double roundingShare(NetworkRelaxation relaxation) {
        double lost = (relaxation.band().grid().unit() - 1.0) * jobs.size() * jobs.totalWeight() / 8;
        return lost / Math.max(1, jobs.scale().cost(relaxation.gap()));
    }

    private boolean worthRefining(NetworkRelaxation relaxation) {
        Band band = relaxation.band();
        return roundingShare(relaxation) > ROUNDING_SHARE
                && relaxation.gap() >= 0
                && band.arcs() * REFINEMENT <= MOST_REFINED_ARCS
                && (long) band.grid().levels() * REFINEMENT <= Integer.MAX_VALUE / 16
                && (long) band.nodes() * REFINEMENT <= mostNodes();
    }

    private long mostNodes() {
        return bytes * 2 / 5 / BYTES_PER_NODE;
    }

    private void polish(int round) {
        SplittableRandom random = new SplittableRandom(incumbent.run().seed() + 1 + round);
        new PermutationAnnealing(jobs, incumbent.order(), random)
                .polish(FIRST_POLISHES << Math.min(2 * round, 10), incumbent);
    }
}
