package tandem.bound.stage;

import java.util.Queue;
import java.util.random.RandomGenerator;
import tandem.problem.Rational;
import tandem.problem.Stage;
import tandem.shop.FreeMachine;
import tandem.shop.Shop;

/**
 * The optimum of Skutella's relaxation on identical machines. The objective is convex and the machines are
 * interchangeable, so equal shares are optimal, and nothing is stored per machine.
 */
final class EvenShares implements FractionalAssignment {
    private final Shop shop;
    private final Stage stage;
    private final int machines;
    private final int[] jobs;
    private final Rational value;

    EvenShares(Shop shop, Stage stage) {
        this.shop = shop;
        this.stage = stage;
        machines = shop.usefulMachines(stage);
        jobs = SmithsRule.order(StageSchedule.jobsIn(shop, stage), job -> shop.volume(job, stage), shop::weight);
        Rational linear = Rational.ZERO;
        Rational waiting = Rational.ZERO;
        long before = 0;
        for (int job : jobs) {
            linear = linear.plus(Rational.of(shop.volume(job, stage)).times(shop.weight(job)));
            waiting = waiting.plus(Rational.of(before).times(shop.weight(job)));
            before += shop.volume(job, stage);
        }
        value = linear.max(
                linear.times(machines + 1L).dividedBy(2).plus(waiting).dividedBy(machines));
    }

    @Override
    public Rational bound() {
        return value.ceil();
    }

    @Override
    public double value() {
        return value.doubleValue();
    }

    /** In Smith's order the later jobs weigh the same on every machine, so the least loaded is the cheapest. */
    @Override
    public StageSchedule round() {
        Queue<FreeMachine> loads = FreeMachine.pool(machines);
        int[] chosen = new int[jobs.length];
        for (int place = 0; place < jobs.length; place++) {
            FreeMachine least = loads.remove();
            chosen[place] = least.machine();
            loads.add(new FreeMachine(least.time() + shop.volume(jobs[place], stage), least.machine()));
        }
        return StageSchedule.of(shop, stage, jobs, chosen);
    }

    @Override
    public StageSchedule round(RandomGenerator random) {
        return StageSchedule.of(
                shop, stage, jobs, random.ints(jobs.length, 0, machines).toArray());
    }
}
