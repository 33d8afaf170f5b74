package tandem.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import tandem.compare.Contender;
import tandem.generate.Family;
import tandem.problem.BadInputException;
import tandem.report.study.StudyRow;
import tandem.run.Cancellation;
import tandem.solver.Settings;
import tandem.study.Study;
import tandem.study.Summary;
import tandem.study.hunt.Hunt;
import tandem.study.hunt.SearchSpace;
import tandem.study.plan.Shard;

/** Studies and hunts with the command line's defaults, and their results in the public types. */
final class Experiments {
    private static final double RUN_LIMIT_SECONDS = 5;

    private Experiments() {}

    static StudyCounts study(Path file, Path folder, BooleanSupplier cancelled) {
        Summary summary = Study.read(file, new Study.Overrides(Optional.empty(), Optional.empty()), note -> {})
                .run(
                        folder,
                        new Study.Invocation(Shard.WHOLE, Optional.empty(), Optional.empty(), false),
                        new SilentWatcher(
                                Cancellation.latched(Settings.defaults().withCancellation(cancelled))));
        return new StudyCounts(
                summary.rows().size(),
                summary.added(),
                summary.missing(),
                summary.failed().size(),
                summary.refuted().size(),
                summary.contradicted().size());
    }

    static Optional<WorstCase> hunt(Lineup lineup, String family, Map<String, String> parameters, Settings settings) {
        SearchSpace space = new SearchSpace(Optional.of(Family.named(family)), parameters, List.of());
        Hunt.Target target = target(lineup.named(space.example()), lineup.bounds(space.example()));
        Hunt.Outcome outcome =
                new Hunt(target, space, RUN_LIMIT_SECONDS, Long.MAX_VALUE, settings, finding -> {}).run();
        return outcome.worst()
                .map(worst -> new WorstCase(
                        worst.instance(),
                        worst.ratio(),
                        worst.fault().map(fault -> String.join("\n", fault.account())),
                        outcome.tried()));
    }

    private static Hunt.Target target(List<Contender> solvers, List<Contender> bounds) {
        if (solvers.size() + bounds.size() != 1) {
            throw new BadInputException(
                    "a hunt takes one solver or one bound, such as Lineup.of(\"spt\") or Lineup.of().withBound(\"srpt\")");
        }
        return new Hunt.Target(solvers.isEmpty() ? bounds.get(0) : solvers.get(0), solvers.isEmpty(), Optional.empty());
    }

    private record SilentWatcher(Settings settings) implements Study.Watcher {
        @Override
        public boolean cancelled() {
            return settings.cancelled();
        }

        @Override
        public void note(String text) {}

        @Override
        public void finished(StudyRow row) {}

        @Override
        public void progress(int done, int total, double seconds) {}
    }
}
