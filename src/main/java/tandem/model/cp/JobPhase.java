package tandem.model.cp;

import com.google.ortools.sat.LinearArgument;
import java.util.Arrays;
import java.util.List;
import tandem.model.MachinePool;
import tandem.model.ModelNames;
import tandem.problem.Stage;
import tandem.shop.Shop;

/**
 * The tasks of one job in one stage, which all run between two moments.
 *
 * @param shop the instance
 * @param job the job
 * @param stage the stage, in which the job has tasks
 * @param ready when the tasks may start
 * @param deadline by when they end
 */
record JobPhase(Shop shop, int job, Stage stage, LinearArgument ready, LinearArgument deadline) {
    /** Returns those of the phases that a pool runs. */
    static List<JobPhase> in(MachinePool pool, List<JobPhase> phases) {
        return phases.stream()
                .filter(phase -> Arrays.binarySearch(pool.tasks(), phase.shop.firstTask(phase.job, phase.stage)) >= 0)
                .toList();
    }

    /** Returns when the phase is ready if it has no maps to wait for. */
    long release() {
        return shop.ready(job, stage, shop.release(job));
    }

    String name() {
        return ModelNames.phase(job, stage);
    }

    int[] tasks() {
        return shop.tasksOf(job, stage).toArray();
    }

    /** Returns whether the phase is ready at its {@link #release}, whatever the schedule. */
    boolean readyAtRelease() {
        return stage == Stage.MAP || shop.tasks(job, Stage.MAP) == 0;
    }

    long readyIn(Hint known) {
        return known.ready(job, stage);
    }

    long deadlineIn(Hint known) {
        return known.end(job, stage);
    }
}
