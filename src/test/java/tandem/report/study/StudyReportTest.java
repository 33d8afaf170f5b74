package tandem.report.study;

import static org.assertj.core.api.Assertions.assertThat;
import static tandem.report.study.StudyRows.bound;
import static tandem.report.study.StudyRows.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tandem.report.Tools;

class StudyReportTest {
    @TempDir
    Path folder;

    @Test
    void theSheetGivesEachKindOfFigureItsOwnColumn() throws IOException {
        StudyReport.write(
                "t",
                StudyRows.list(
                        solver("=1+1", "exact", 100).proving(100),
                        solver("=1+1", "fast", 80).augmented(),
                        bound("=1+1", "srpt", 75),
                        solver("open", "exact", 100).proving(50)),
                List.of(),
                folder);

        List<String> lines = Files.readAllLines(folder.resolve(StudyReport.SHEET));
        assertThat(lines.get(0))
                .startsWith(
                        "instance,group,class,jobs,tasks,role,method,status,objective,lowerBound,seconds,optimum,bestBound,bestValue,"
                                + "ratioToOptimum,ratioToBound,augmentedRatioToOptimum,augmentedRatioToBound,gapToOptimum,gapToBestValue,")
                .endsWith(",generator.jobs");
        assertThat(lines.get(1)).startsWith("'=1+1,g,F2||ΣCj,5,10,solver,exact,optimal,100,100,1,100,100,100,1,,,,,,");
        assertThat(lines.get(2)).contains("fast,feasible,80,,1,100,100,100,,,0.8,,,,");
        assertThat(lines.get(3)).contains("srpt,bound,,75,1,100,100,100,,,,,0.25,,");
        assertThat(lines.get(4)).contains("exact,feasible,100,50,1,,50,100,,2,,,,,");
    }

    @Test
    void ratiosAreRoundedUpButNotByFloatingPointNoise() throws IOException {
        StudyReport.write(
                "t",
                StudyRows.list(
                        solver("a", "exact", 100_000).proving(100_000),
                        solver("a", "near", 100_001),
                        solver("a", "a_b&c", 110_000).guaranteeing(3)),
                List.of(),
                folder);

        assertThat(Files.readAllLines(folder.resolve(StudyReport.TABLES)))
                .contains(
                        "near & 1 & 1.001 & 1.001 & 1.001 & \\textendash{} \\\\",
                        "a\\_b\\&c & 1 & 1.100 & 1.100 & 1.100 & 3.000 \\\\");
    }

    @Test
    void theTablesCompileWhateverTheLabelsAndHoweverManyTheGroups() throws Exception {
        String ascii = IntStream.range(1, 128).mapToObj(Character::toString).collect(Collectors.joining());
        List<StudyRow> rows = new ArrayList<>();
        for (String label : List.of(ascii, "[x]", "*", "\\undefined", "ΣεéÜçåšñßøł≤×中😀")) {
            for (int group = 0; group < 100; group++) {
                rows.add(solver(label + group, label, 5)
                        .proving(5)
                        .in(label + group, "F2|rj|ΣwjCj", 5)
                        .row());
            }
        }
        StudyReport.write("two\nlines \\undefined", rows, List.of(), folder);

        assertThat(Tools.latexLog(folder)).doesNotContain("\n! ", "Missing character", "Float too large");
    }
}
