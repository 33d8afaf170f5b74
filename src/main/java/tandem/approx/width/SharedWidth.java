package tandem.approx.width;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tandem.approx.Form;
import tandem.approx.JobWidth;
import tandem.approx.LeastLoaded;
import tandem.approx.OfflineWidths;
import tandem.approx.WidthGuarantee;
import tandem.approx.online.NarrowestFirst;
import tandem.problem.Rational;
import tandem.problem.Schedule;
import tandem.problem.Stage;
import tandem.shop.Feature;
import tandem.shop.Shop;
import tandem.shop.ShopRun;
import tandem.shop.ShopSolver;
import tandem.shop.Support;
import tandem.solver.Guarantee;

/**
 * The offline algorithm for map-reduce jobs on one pool of identical machines, all available at time 0.
 *
 * <p>One simulation serves both stages, so the weighted widths sum to at most twice the preemptive optimum. With
 * preemption a job ends by 4 times its width, and the ratio is 8. Without, it ends by 7 times, and the ratio is 14. It
 * takes O(n log n) time for n tasks.
 *
 * <p>Moseley, Dasgupta, Kumar and Sarlós, "On scheduling in map-reduce and flow-shops" (SPAA 2011), Corollary 4, which
 * states a ratio of 12 and gives no algorithm.
 *
 * @param form whether tasks are interrupted
 */
public record SharedWidth(Form form) implements ShopSolver {
    private record KeyedStage(int job, Stage stage, Rational key) {}

    @Override
    public Support support() {
        return Support.CLASSICAL.without(Feature.UNRELATED_MACHINES, Feature.RELEASES);
    }

    @Override
    public Optional<String> limit(Shop shop) {
        return shop.shared() ? form.objection(shop) : Optional.of("needs shared machines (--machines N)");
    }

    @Override
    public Optional<Guarantee> guarantee(Shop shop) {
        return support().sumsOnly().guarantee(shop, Rational.of(2 * finishPerWidth(shop)));
    }

    private long finishPerWidth(Shop shop) {
        return form.preempts(shop) ? 4 : 7;
    }

    @Override
    public void solve(Shop shop, ShopRun run) {
        List<JobWidth> widths = OfflineWidths.onFastMachines(shop);
        int[] order = OfflineWidths.narrowestFirst(shop, widths);
        Optional<Schedule> schedule = form.preempts(shop)
                ? NarrowestFirst.schedule(shop, balance(shop, order), widths, run.run())
                : Optional.of(withoutPreemption(shop, order, widths));
        WidthGuarantee certificate = new WidthGuarantee(Rational.of(finishPerWidth(shop)), widths);
        schedule.ifPresent(found -> certificate.offer(found, run.run()));
    }

    /** Gives each task to the machine with the least volume, where jobs up to width w then have at most 2w. */
    private static int[] balance(Shop shop, int[] order) {
        LeastLoaded pool = new LeastLoaded(shop.machines(Stage.MAP));
        int[] machineOfTask = new int[shop.tasks()];
        for (int task : OfflineWidths.tasksOf(shop, order)) {
            machineOfTask[task] = pool.add(Rational.of(shop.time(task))).machine();
        }
        return machineOfTask;
    }

    /** Places maps by their width and reduces by twice it, so that a machine seldom idles for a job's maps. */
    private static Schedule withoutPreemption(Shop shop, int[] order, List<JobWidth> widths) {
        List<KeyedStage> phases = new ArrayList<>();
        for (int job : order) {
            phases.add(new KeyedStage(job, Stage.MAP, widths.get(job).width()));
            phases.add(new KeyedStage(job, Stage.REDUCE, widths.get(job).width().times(2)));
        }
        phases.sort(Comparator.comparing(KeyedStage::key));
        StageByStage builder = new StageByStage(shop);
        Rational[] ready = new Rational[shop.jobs()];
        Arrays.fill(ready, Rational.ZERO);
        for (KeyedStage phase : phases) {
            ready[phase.job()] = builder.place(phase.job(), phase.stage(), ready[phase.job()]);
        }
        return builder.schedule();
    }
}
