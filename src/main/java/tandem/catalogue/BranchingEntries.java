package tandem.catalogue;

import java.util.List;
import tandem.bound.decomposition.DecompositionBound;
import tandem.bound.lagrangian.LagrangianBound;
import tandem.exact.branch.BranchAndBound;
import tandem.exact.mapreduce.MapReduceDp;
import tandem.exact.preemptive.PreemptiveDp;
import tandem.solver.Bound;
import tandem.solver.Solver;

/** The searches for parallel machines, and the Lagrangian bound. */
final class BranchingEntries {
    private BranchingEntries() {}

    static List<Entry<Solver>> solvers() {
        return List.of(
                Entry.scheduling(
                        "branch-and-bound",
                        Entry.Effort.EXACT,
                        "A search in order of time with Lagrangian bounds; any machines, sum objectives, no preemption",
                        "optimal, given the time",
                        arguments -> new BranchAndBound()),
                Entry.scheduling(
                        "mapreduce-dp",
                        Entry.Effort.EXACT,
                        "A DP over sets of jobs of a few tasks; identical machines, sum objectives, equal releases",
                        "optimal, given the time",
                        arguments -> new MapReduceDp()),
                Entry.scheduling(
                        "preemptive-dp",
                        Entry.Effort.EXACT,
                        "A DP over sets of jobs for the preemptive optimum; two pools, sum objectives, equal releases",
                        "optimal, given the time",
                        arguments -> new PreemptiveDp()));
    }

    static List<Entry<Bound>> bounds() {
        return List.of(
                Entry.scheduling(
                        "lagrangian",
                        Entry.Effort.SLOW,
                        "The time-indexed relaxation with priced machines, job by job; any machines, sum objectives",
                        "the instance's own optimum, preemptive or not",
                        arguments -> new LagrangianBound()),
                Entry.scheduling(
                        "decomposition",
                        Entry.Effort.SLOW,
                        "The time-indexed model split into jobs and machines; one task a stage, sum objectives; for unrelated machines",
                        "the non-preemptive optimum",
                        arguments -> new DecompositionBound()));
    }
}
