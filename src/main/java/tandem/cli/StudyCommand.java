package tandem.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import tandem.study.Study;
import tandem.study.Summary;
import tandem.study.plan.Shard;

@Command(
        description = "Run solvers and bounds on many instances. Run again, it does only what is missing or changed.",
        footer = {
            "  tandem study instances/studies/gaps.yaml --out results",
            "  tandem study instances/studies/gaps.yaml --out results --shard 3/8"
        })
final class StudyCommand extends StudyFileCommand {
    @Option(
            names = "--shard",
            order = 2,
            paramLabel = "I/N",
            description = "Run only part I of N, from 1. Shards may share a folder. See tandem merge.")
    @Nullable
    String shard;

    @Option(
            names = "--spark",
            order = 3,
            paramLabel = "MASTER",
            description = "Run on Spark, such as local[2] or spark://host:7077, under spark-submit.")
    @Nullable
    String sparkMaster;

    @Option(names = "--retry", order = 4, description = "Make the runs again that failed, or lack a file to keep.")
    boolean retry;

    @Option(
            names = "--threads",
            order = 91,
            paramLabel = "N",
            description = "For all runs together. Default: the file's parallel, or one per core.")
    @Nullable
    Integer threads;

    @Override
    int execute(Terminal terminal, ParseResult arguments) {
        Study.Invocation invocation = new Study.Invocation(
                shard == null ? Shard.WHOLE : Shard.parse(shard),
                Optional.ofNullable(threads),
                Optional.ofNullable(sparkMaster),
                retry);
        Study study = read(terminal);
        terminal.beginWork();
        Summary summary = study.run(folder, invocation, new StudyProgress(terminal, quiet, verbose));
        if (!invocation.shard().equals(Shard.WHOLE)) {
            notes(terminal)
                    .accept("this is shard " + invocation.shard()
                            + "; when all are done, tandem merge writes the reports");
        }
        return StudyOutput.show(summary, folder, this, terminal);
    }
}
