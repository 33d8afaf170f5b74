package tandem.exact.mapreduce;

import static tandem.exact.mapreduce.Jobs.BOUND;
import static tandem.exact.mapreduce.Jobs.COST;
import static tandem.exact.mapreduce.Jobs.MAPPERS;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tandem.shop.ShopRun;

/**
 * Makes the children of labels. A move either begins a job, by placing the maps that it has left, or places the next
 * reduce. On shared machines it may put <em>fillers</em>, maps of jobs that have not begun, just before that reduce.
 *
 * <p>A move is built task by task: level 0 is the label, and level k has k more tasks. One thread uses it.
 */
final class NextMoves implements Origin {
    private static final int STEPS_PER_POLL = 4_096;

    private final ShopRun run;
    private final Jobs jobs;
    private final MoneyGrid grid;
    private final Fillers fillers;

    // By level.
    private final long[][] labels;
    private final long[][] terms;
    private final int[] task;
    private final long[] start;
    private final int[] filler;

    private final long[] child;
    private final long[] childTerms;
    private int childLevel;

    private final PriceTables rootTables;
    private PriceTables tables;
    private Layer next;
    private @Nullable Relaxation relaxation;
    private List<Relaxation> closed = List.of();
    private final LongArrayList arcs = new LongArrayList();

    /** The jobs that have not begun. */
    private int waiting;

    private @Nullable Trail parent;
    private int parentNode;
    /** The jobs whose reduce may be next. */
    private int eligible;
    /** The jobs that have begun and have reduces left. */
    private int pending;
    /** A child needs a bound below this. */
    private long cutoff;

    private long steps;
    private long expanded;

    NextMoves(ShopRun run, Jobs jobs, MoneyGrid grid, PriceTables rootTables, Layer next) {
        this.run = run;
        this.jobs = jobs;
        this.grid = grid;
        this.rootTables = rootTables;
        tables = rootTables;
        this.next = next;
        fillers = new Fillers(jobs);
        int levels = Math.max(fillers.most(), MapReduceDp.MOST_TASKS_A_STAGE) + 1;
        labels = new long[levels][jobs.newLabel().length];
        terms = new long[levels][jobs.count];
        task = new int[levels];
        start = new long[levels];
        filler = new int[levels];
        child = jobs.newLabel();
        childTerms = new long[jobs.count];
    }

    long expanded() {
        return expanded;
    }

    /** Adds the children of a slice's labels to a layer. If the run stops, it leaves some out. */
    void expand(Slice slice, PriceTables fitted, Layer layer, List<Relaxation> refuters) {
        next = layer;
        relaxation = layer.pass.relaxation();
        closed = refuters;
        cutoff = grid.proving(run.upperCost());
        for (Slice.Part part : slice.parts) {
            Placed state = part.front().state;
            boolean committed = readState(state);
            for (int at = 0; at < part.block().size(); at++) {
                part.block().read(at, labels[0]);
                parent = part.block().trail(at);
                parentNode = part.block().node(at);
                expand(state.open(), committed, fitted);
            }
        }
        if (relaxation != null) {
            relaxation.addArcs(arcs);
            arcs.clear();
        }
    }

    /** Returns whether a job has just begun, so that the next reduce is its own. */
    private boolean readState(Placed state) {
        waiting = jobs.everyJob & ~state.begun();
        pending = jobs.pending(state);
        fillers.select(state);
        int committed = 0;
        for (int left = pending; left != 0; left &= left - 1) {
            int job = Integer.numberOfTrailingZeros(left);
            committed |= jobs.open(state.open(), job) == jobs.reduces[job].all ? 1 << job : 0;
        }
        eligible = committed != 0 ? committed : pending;
        return committed != 0;
    }

    private void expand(long open, boolean committed, PriceTables fitted) {
        long[] label = labels[0];
        cutoff = Math.min(cutoff, next.leastDropped());
        if (label[BOUND] >= cutoff) {
            return;
        }
        // Prices that suit a slice can be very poor for one of its labels, which would then have countless children.
        long bound = fitted.bound(label, waiting, pending, open, terms[0]);
        tables = fitted;
        if (bound < label[BOUND]
                && fitted != rootTables
                && rootTables.bound(label, waiting, pending, open, childTerms) > bound) {
            tables = rootTables;
            bound = rootTables.bound(label, waiting, pending, open, terms[0]);
        }
        if (bound >= cutoff) {
            return;
        }
        label[BOUND] = Math.max(label[BOUND], bound);
        expanded++;
        // Among machines that run only reduces, the first free one is as good as any.
        int last = jobs.shared ? jobs.floor - 1 : jobs.reducers;
        for (int clock = jobs.reducers; clock <= last && eligible != 0; clock++) {
            if (clock == jobs.reducers || label[clock] != label[clock - 1]) {
                fill(0, open, clock, 0, bound);
            }
        }
        for (int job = 0; job < jobs.count && !committed; job++) {
            if (Phase.has(waiting, job) && !followsTwin(job, open)) {
                placeMaps(0, open, job, jobs.open(open, job), bound - terms[0][job]);
            }
        }
    }

    private boolean followsTwin(int job, long open) {
        for (int left = jobs.twins[job] & waiting; left != 0; left &= left - 1) {
            if (jobs.open(open, Integer.numberOfTrailingZeros(left)) == jobs.open(open, job)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Places a job's maps in every way, and begins the job.
     *
     * @param others the bound without the job's own term
     */
    private void placeMaps(int level, long open, int job, int left, long others) {
        long[] label = labels[level];
        if (left == 0) {
            int end = endOf(job);
            System.arraycopy(label, 0, child, 0, jobs.firstEnd);
            System.arraycopy(labels[0], jobs.firstEnd, child, jobs.firstEnd, end - jobs.firstEnd);
            System.arraycopy(labels[0], end, child, end + 1, child.length - end - 1);
            child[end] = 0;
            keep(level, waiting ^ 1 << job, pending | 1 << job, jobs.withOpen(open, job, jobs.reduces[job].all));
            return;
        }
        poll();
        int index = Integer.numberOfTrailingZeros(left);
        int rest = left & (left - 1);
        for (int clock = MAPPERS; clock < jobs.endOfMappers; clock++) {
            if (clock > MAPPERS && label[clock] == label[clock - 1]) {
                continue;
            }
            long end = label[clock] + jobs.maps[job].time[index];
            long paid = others + tables.between(0, label[clock], end);
            for (int idle = jobs.endOfMappers; idle < jobs.floor && label[idle] < end; idle++) {
                paid += tables.between(1, label[idle], end);
            }
            if (paid + tables.withBarrierFrom(job, rest, Math.max(end, label[jobs.floor])) < cutoff) {
                placeMap(level, jobs.maps[job].task[index], clock, end, jobs.firstEnd);
                placeMaps(level + 1, open, job, rest, paid);
            }
        }
    }

    /** Makes the next level, of some length, with a map that the next reduce waits for. Returns its clock's place. */
    private int placeMap(int level, int map, int clock, long end, int length) {
        task[level] = map;
        start[level] = labels[level][clock];
        System.arraycopy(labels[level], 0, labels[level + 1], 0, length);
        jobs.raiseFloor(labels[level + 1], end);
        return jobs.advance(labels[level + 1], clock, end);
    }

    /** Returns the place of a job's end in the label, or where it would go. */
    private int endOf(int job) {
        return jobs.firstEnd + Integer.bitCount(pending & ((1 << job) - 1));
    }

    /** Tries each reduce on a machine, after the fillers so far and then after more, from some place in their list. */
    private void fill(int level, long open, int clock, int firstFiller, long bound) {
        poll();
        long[] label = labels[level];
        if (!fillers.anyFits(open, labels[0][jobs.floor] - label[clock])) {
            for (int left = eligible; left != 0; left &= left - 1) {
                placeReduces(level, open, clock, Integer.numberOfTrailingZeros(left), bound);
            }
        }
        for (int each = firstFiller; each < fillers.count(); each++) {
            int job = fillers.job(each);
            int index = fillers.index(each);
            int set = jobs.open(open, job);
            if (!jobs.maps[job].leads(index, set)) {
                continue;
            }
            long end = label[clock] + fillers.time(each);
            long delayed = end <= label[jobs.floor] ? bound : bound + delayOfPending(level, open, end);
            if (delayed >= cutoff) {
                // The later fillers are longer still.
                return;
            }
            int rest = set ^ 1 << index;
            long barrier = Math.max(Math.max(end, label[jobs.floor]), label[MAPPERS] + jobs.maps[job].span[rest]);
            long own = tables.between(0, label[clock], end) + tables.withBarrierFrom(job, rest, barrier);
            if (delayed - terms[level][job] + own >= cutoff) {
                continue;
            }
            filler[level] = each;
            int moved = placeMap(level, jobs.maps[job].task[index], clock, end, label.length);
            long filled = jobs.withOpen(open, job, rest);
            long raised = tables.bound(labels[level + 1], waiting, pending, filled, terms[level + 1]);
            if (raised < cutoff) {
                fill(level + 1, filled, moved, each + 1, raised);
            }
        }
    }

    /** Returns how much more the pending jobs pay if no reduce starts before a time. */
    private long delayOfPending(int level, long open, long time) {
        long more = 0;
        for (int left = pending; left != 0; left &= left - 1) {
            int job = Integer.numberOfTrailingZeros(left);
            int set = jobs.open(open, job);
            more += Math.max(0, tables.endingFrom(job, set, time + jobs.reduces[job].span[set]) - terms[level][job]);
        }
        return more;
    }

    private void placeReduces(int level, long open, int clock, int job, long bound) {
        long[] label = labels[level];
        Phase reduces = jobs.reduces[job];
        int set = jobs.open(open, job);
        int place = endOf(job);
        long from = Math.max(label[clock], label[jobs.floor]);
        for (int index = 0; index < reduces.time.length; index++) {
            if (!reduces.leads(index, set)) {
                continue;
            }
            int rest = set ^ 1 << index;
            long end = from + reduces.time[index];
            long jobEnd = Math.max(Math.max(label[place], end), from + reduces.span[rest]);
            long raised = bound
                    - terms[level][job]
                    + tables.between(jobs.reducePool(), label[clock], end)
                    + tables.endingFrom(job, rest, jobEnd);
            if (raised >= cutoff || !fillersJustified(level, open, clock, end, raised)) {
                continue;
            }
            System.arraycopy(label, 0, child, 0, child.length);
            jobs.raiseFloor(child, from);
            jobs.advance(child, clock, end);
            child[place] = jobEnd;
            if (rest == 0) {
                child[COST] += jobs.weight[job] * jobEnd;
                System.arraycopy(label, place + 1, child, place, child.length - place - 1);
            }
            task[level] = reduces.task[index];
            start[level] = from;
            keep(level + 1, waiting, rest == 0 ? pending ^ 1 << job : pending, jobs.withOpen(open, job, rest));
        }
    }

    /**
     * Returns whether every filler may need to precede the reduce. One without which the reduce would still find its
     * machine busy at the floor could follow it instead, unless the filler's own job starts a reduce before that ends.
     */
    private boolean fillersJustified(int level, long open, int clock, long end, long bound) {
        long[] label = labels[level];
        long room = 0;
        long firstFree = end;
        for (int other = MAPPERS; other < jobs.floor && level > 0; other++) {
            room += other == clock ? 0 : Math.max(0, end - 1 - label[other]);
            firstFree = other == clock ? firstFree : Math.min(firstFree, label[other]);
        }
        int hurried = 0;
        long raised = bound;
        for (int each = 0; each < level && label[clock] - fillers.time(filler[each]) >= labels[0][jobs.floor]; each++) {
            int job = fillers.job(filler[each]);
            if (!Phase.has(hurried, job)) {
                hurried |= 1 << job;
                int set = jobs.open(open, job);
                room -= jobs.maps[job].volume[set];
                raised += Math.max(0, tables.withBarrierBy(job, set, end - 1) - terms[level][job]);
                if (room < 0 || firstFree + jobs.maps[job].span[set] >= end || raised >= cutoff) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Bounds the child, and adds it to the layer or offers it if it is complete. */
    private void keep(int level, int childWaiting, int childPending, long open) {
        long bound = tables.bound(child, childWaiting, childPending, open, childTerms);
        if (bound >= cutoff) {
            return;
        }
        childLevel = level;
        if (childWaiting == 0 && childPending == 0) {
            if (relaxation != null) {
                link(parentNode, Relaxation.END, child[COST]);
                return;
            }
            run.offer(new Trail(trail(level - 1), task[level - 1], start[level - 1]).timetable(jobs.shop));
            cutoff = Math.min(cutoff, grid.proving(run.upperCost()));
        } else {
            Placed state = new Placed(jobs.everyJob & ~childWaiting, open);
            for (int each = 0; each < closed.size(); each++) {
                if (closed.get(each).refutes(state, child)) {
                    return;
                }
            }
            child[BOUND] = Math.max(child[BOUND], bound);
            next.add(state, child, this, tables.prices());
        }
    }

    @Override
    public int node() {
        return parentNode;
    }

    @Override
    public void link(int from, int to, long slack) {
        if (relaxation != null) {
            Relaxation.addArc(arcs, from, to, slack);
        }
    }

    @Override
    public @Nullable Trail trail() {
        return trail(childLevel);
    }

    private @Nullable Trail trail(int level) {
        return level == 0 ? parent : new Trail(trail(level - 1), task[level - 1], start[level - 1]);
    }

    /** Once the run has stopped, no bound is below the cutoff. */
    private void poll() {
        if (++steps % STEPS_PER_POLL == 0) {
            cutoff = run.stopped() ? Long.MIN_VALUE : Math.min(cutoff, next.leastDropped());
        }
    }
}
