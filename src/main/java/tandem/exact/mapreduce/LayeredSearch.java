package tandem.exact.mapreduce;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import tandem.engine.Parallel;
import tandem.shop.ShopRun;

/** Passes of the dynamic program, layer by layer and on all the run's threads. The run must hold a schedule. */
final class LayeredSearch {
    private static final int ROOT_STEPS = 150;
    private static final double ROOT_STRIDE = 0.03;
    private static final double STRIDE = 0.007;
    private static final int MOST_STEPS = 80;
    private static final int FEWEST_STEPS = 8;
    /** How many labels earn a slice one step. With fillers a label costs more, and half as many do. */
    private static final int LABELS_PER_STEP = 4;

    private final ShopRun run;
    private final Jobs jobs;
    private final MoneyGrid grid;
    private final float[][] rootPrices;
    private final List<Worker> workers = new ArrayList<>();
    /** The relaxed passes so far, whose labels refute those of the later ones. */
    private final List<Relaxation> closed = new ArrayList<>();

    LayeredSearch(ShopRun run) {
        this.run = run;
        jobs = new Jobs(run.shop());
        grid = new MoneyGrid(jobs);
        PriceFit fit = new PriceFit(jobs, grid);
        fit.read(root(fit.guess()).get(0));
        rootPrices = fit.improve(fit.improve(fit.guess(), ROOT_STEPS, ROOT_STRIDE), ROOT_STEPS, STRIDE);
    }

    private List<Slice> root(float[][] prices) {
        long[] label = jobs.newLabel();
        // The fit must not count on reduce machines before any job can be ready for them.
        jobs.raiseFloor(
                label,
                IntStream.range(0, jobs.count)
                        .mapToLong(job -> jobs.earliestBarrier(label, job, jobs.maps[job].all))
                        .min()
                        .orElse(0));
        return Slice.of(List.of(Front.of(jobs, grid, label, prices)));
    }

    /** Searches, and reports the schedules that it finds and the bounds that it proves. */
    void run(Pass pass) {
        if (run.stopped()) {
            return;
        }
        Relaxation relaxation = pass.relaxation();
        long leastDropped = Long.MAX_VALUE;
        Queue<Slice> slices = new ConcurrentLinkedQueue<>(root(rootPrices));
        while (true) {
            Layer next = new Layer(jobs, grid, pass);
            expand(slices, next);
            if (run.stopped()) {
                return;
            }
            leastDropped = Math.min(leastDropped, next.leastDropped());
            slices.addAll(next.slices());
            if (slices.isEmpty()) {
                break;
            }
            if (pass.proves()) {
                prove(Math.min(leastDropped, next.leastBound()));
            }
            if (relaxation != null && !relaxation.add(next)) {
                return;
            }
        }
        if (relaxation != null) {
            long upper = run.upperCost();
            prove(Math.min(leastDropped, grid.money(relaxation.close(grid.ends(upper)))));
            if (leastDropped >= grid.proving(upper)) {
                closed.add(relaxation);
            }
        } else if (pass.proves()) {
            prove(leastDropped);
        }
    }

    private void expand(Queue<Slice> slices, Layer next) {
        int threads = Math.min(run.run().threads(), slices.size());
        while (workers.size() < threads) {
            workers.add(new Worker(next));
        }
        Parallel.all(
                run.run(),
                workers.subList(0, threads).stream()
                        .<Runnable>map(worker -> () -> worker.drain(slices, next))
                        .toList());
    }

    /** Reports that the optimum is the incumbent or at least a bound. */
    private void prove(long bound) {
        run.bound(bound == Long.MAX_VALUE ? run.upperCost() : Math.min(grid.cost(bound), run.upperCost()));
    }

    /** Returns the memory that the relaxed passes so far still hold. */
    long refutingBytes() {
        return closed.stream().mapToLong(Relaxation::frontBytes).sum();
    }

    /** Returns how many labels all passes have expanded. */
    long expanded() {
        return workers.stream().mapToLong(worker -> worker.moves.expanded()).sum();
    }

    /** What one thread needs. */
    private final class Worker {
        private final PriceFit fit = new PriceFit(jobs, grid);
        private final PriceTables rootTables = new PriceTables(jobs, grid);
        private final PriceTables fitted = new PriceTables(jobs, grid);
        private final NextMoves moves;

        Worker(Layer next) {
            rootTables.price(rootPrices, 0);
            moves = new NextMoves(run, jobs, grid, rootTables, next);
        }

        void drain(Queue<Slice> slices, Layer next) {
            for (Slice slice = slices.poll(); slice != null && !run.stopped(); slice = slices.poll()) {
                moves.expand(slice, tablesFor(slice), next, closed);
            }
        }

        private PriceTables tablesFor(Slice slice) {
            int steps = Math.min(MOST_STEPS, slice.size() * (jobs.shared ? 2 : 1) / LABELS_PER_STEP);
            if (steps < FEWEST_STEPS) {
                return rootTables;
            }
            long from = fit.read(slice);
            fitted.price(fit.improve(slice.first().prices, steps, STRIDE), from);
            return fitted;
        }
    }
}
