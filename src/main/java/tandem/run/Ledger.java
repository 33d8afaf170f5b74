package tandem.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tandem.problem.Answer;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.problem.Verdict;
import tandem.problem.Violation.Rule;
import tandem.solver.Claim;
import tandem.solver.Explanation;
import tandem.solver.Guarantee;
import tandem.solver.InternalErrorException;
import tandem.solver.Progress;
import tandem.solver.Settings;
import tandem.solver.Solution;
import tandem.solver.Status;
import tandem.verify.Verifier;

/** What one run has found so far. It verifies every answer, and refuses to hold a bound above a verified value. */
final class Ledger {
    private static final int HISTORY_POINTS = 400;

    private final Instance instance;
    private final String name;
    private final boolean trusted;
    private final boolean isBound;
    private final Settings settings;
    private final Stopwatch clock = new Stopwatch();

    private final Map<String, Object> details = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<Progress> history = new ArrayList<>();
    private @Nullable Verdict best;
    private @Nullable Verdict rejected;
    private @Nullable NearMiss closest;
    private @Nullable Explanation explanation;
    private volatile Optional<Rational> upper = Optional.empty();
    private volatile Optional<Rational> lower = Optional.empty();
    private volatile boolean settled;
    private volatile @Nullable InternalErrorException contradiction;
    private volatile @Nullable String cutShort;
    private volatile boolean unfinished;
    private Optional<Rational> claimedBound = Optional.empty();
    private boolean claimedInfeasible;
    private boolean infeasible;
    private boolean fallback;

    /** An untrusted solver is a user's: its bounds are claims, and its invalid answers are results, not faults. */
    Ledger(Instance instance, String name, boolean trusted, boolean isBound, Settings settings) {
        this.isBound = isBound;
        this.instance = instance;
        this.name = name;
        this.trusted = trusted;
        this.settings = settings;
    }

    void offer(Answer answer) {
        record(Verifier.check(instance, answer));
    }

    synchronized void record(Verdict verdict) {
        notes.addAll(verdict.notes());
        if (instance instanceof SchedulingInstance shop && Verifier.missesOnlyDeadlines(verdict.violations())) {
            NearMiss miss = NearMiss.of(shop, verdict);
            closest = closest == null || miss.overrun().isBelow(closest.overrun()) ? miss : closest;
            return;
        }
        if (!verdict.valid()) {
            rejected = verdict;
            // A heuristic may miss a deadline or leave a job out without being at fault.
            if (trusted) {
                verdict.violations().stream()
                        .filter(violation -> !Verifier.leavesPlansRunnable(violation.rule()))
                        .findFirst()
                        .ifPresent(violation -> {
                            throw contradict(name + ": its answer is invalid: " + violation.message());
                        });
            }
            return;
        }
        Rational value = verdict.objective().orElseThrow();
        if (best == null || value.isBelow(best.objective().orElseThrow())) {
            best = verdict;
            upper = verdict.answer().orElseThrow().augmented() ? Optional.empty() : Optional.of(value);
            improved();
        }
    }

    synchronized void bound(Rational value) {
        if (!trusted) {
            claimedBound = Optional.of(value.max(claimedBound.orElse(value)));
            details.put("claimedLowerBound", claimedBound.get());
        } else if (lower.isEmpty() || value.isAbove(lower.get())) {
            lower = Optional.of(value);
            improved();
        }
    }

    synchronized void infeasible() {
        if (trusted) {
            infeasible = true;
            // A cloud run goes on, to say what would give each job a plan.
            if (instance instanceof SchedulingInstance) {
                settled = true;
            }
            checkConsistent();
        } else {
            claimedInfeasible = true;
            details.put("claimedStatus", Status.INFEASIBLE.key());
        }
    }

    synchronized void fallback(String reason) {
        fallback = true;
        notes.add(reason);
    }

    /** Keeps the first reason. A search may call this at every poll, so it takes no lock. */
    void cutShort(String reason) {
        unfinished = true;
        if (isBound && cutShort == null) {
            cutShort = reason;
        }
    }

    synchronized void note(String text) {
        notes.add(text);
    }

    synchronized void detail(String key, Object value) {
        details.put(key, value);
    }

    synchronized void explain(Explanation account) {
        explanation = account;
    }

    synchronized Optional<Answer> best() {
        return best == null ? Optional.empty() : best.answer();
    }

    Optional<Rational> upper() {
        return upper;
    }

    Optional<Rational> lower() {
        return lower;
    }

    /** Returns whether more work is pointless. */
    boolean settled() {
        return settled;
    }

    /** Assembles the result. A contradiction is thrown again here, in case the solver's own thread swallowed it. */
    synchronized Solution solution(Optional<Guarantee> guarantee, boolean failed) {
        InternalErrorException fault = contradiction;
        if (fault != null) {
            throw fault;
        }
        // A user's solver is judged by its worst answer, so that a bug is not hidden by a later valid one.
        Optional<Verdict> shown = Optional.ofNullable(best == null || (!trusted && rejected != null) ? rejected : best);
        Status status = status(shown, failed);
        if (shown.isEmpty() && closest != null && !infeasible) {
            shown = Optional.of(closest.verdict());
            // A search that was stopped has found nothing. One that chose to end with this schedule answers for it.
            status = trusted && unfinished ? status : Status.INVALID;
            notes.add(closest.note());
        }
        Optional<String> stoppedBy = Optional.ofNullable(cutShort).filter(reason -> !settled && !infeasible);
        if (lower.isPresent() || claimedBound.isPresent()) {
            stoppedBy.ifPresent(reason -> notes.add("cut short: " + reason));
        }
        return new Solution(
                name,
                status,
                shown.flatMap(Verdict::objective),
                infeasible ? Optional.empty() : lower,
                shown.flatMap(Verdict::answer),
                status == Status.INVALID || instance instanceof SchedulingInstance
                        ? shown.map(Verdict::violations).orElse(List.of())
                        : List.of(),
                fallback ? Optional.empty() : guarantee,
                fallback,
                clock.seconds(),
                details,
                List.copyOf(notes),
                Optional.ofNullable(explanation),
                history,
                stoppedBy.isPresent(),
                claim());
    }

    /** Returns what a user's method stated, held against its own best answer. */
    private Optional<Claim> claim() {
        if (trusted || !(isBound || claimedBound.isPresent() || claimedInfeasible)) {
            return Optional.empty();
        }
        Claim claim = new Claim(
                isBound ? Claim.Source.BOUND : Claim.Source.SOLVER,
                claimedBound,
                Optional.empty(),
                claimedInfeasible,
                Rational.ZERO,
                Optional.empty());
        return Optional.of(
                CrossCheck.of(Evidence.of(name, Optional.empty(), upper, false)).judge(name, claim));
    }

    private Status status(Optional<Verdict> shown, boolean failed) {
        if (shown.isPresent() && shown.get().valid()) {
            return upper.isPresent() && upper.equals(lower) ? Status.OPTIMAL : Status.FEASIBLE;
        }
        if (infeasible) {
            return Status.INFEASIBLE;
        }
        if (shown.isPresent() && !(trusted && isPartial(shown.get()))) {
            return Status.INVALID;
        }
        return failed ? Status.ERROR : Status.UNKNOWN;
    }

    private static boolean isPartial(Verdict verdict) {
        return verdict.violations().stream().allMatch(violation -> violation.rule() == Rule.MISSING_PLAN);
    }

    private void improved() {
        checkConsistent();
        if (upper.isPresent() && upper.equals(lower)) {
            settled = true;
        }
        Progress now = new Progress(name, clock.seconds(), best == null ? Optional.empty() : best.objective(), lower);
        if (history.size() == HISTORY_POINTS) {
            for (int index = HISTORY_POINTS - 2; index > 0; index -= 2) {
                history.remove(index);
            }
        }
        history.add(now);
        settings.listener().accept(now);
    }

    private void checkConsistent() {
        Evidence own = Evidence.of(name, lower, upper, infeasible);
        CrossCheck.of(own).contradiction(own).ifPresent(found -> {
            throw contradict(found.reason());
        });
    }

    private InternalErrorException contradict(String what) {
        InternalErrorException fault = new InternalErrorException(what);
        contradiction = fault;
        settled = true;
        return fault;
    }
}
