package tandem.format.solution;

import static org.assertj.core.api.Assertions.assertThat;
import static tandem.format.Inputs.bytes;
import static tandem.format.Inputs.fixture;
import static tandem.format.Inputs.json;
import static tandem.format.Inputs.read;
import static tandem.format.Inputs.refusalOf;
import static tandem.format.Inputs.submission;
import static tandem.format.Inputs.text;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tandem.problem.Allocation;
import tandem.problem.Machines;
import tandem.problem.Plan;
import tandem.problem.Rational;
import tandem.problem.Stage;
import tandem.problem.Verdict;
import tandem.verify.Submission;

class SubmissionReaderTest {
    private static final Submission.Body PIECES = new Submission.Pieces(
            List.of(
                    new Submission.StatedPiece(
                            "7",
                            Stage.MAP,
                            OptionalInt.of(1),
                            OptionalInt.of(0),
                            Rational.parse("0.30000000000000004"),
                            Optional.of(Rational.of(28, 3))),
                    new Submission.StatedPiece(
                            "b",
                            Stage.REDUCE,
                            OptionalInt.empty(),
                            OptionalInt.empty(),
                            Rational.of(4),
                            Optional.empty())),
            Rational.ONE,
            Optional.empty());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'by': {'x': [1]}, 'schedule': [{'job': 7, 'stage': 'map', 'task': 1, 'machine': 0, 'start': 0.30000000000000004, 'end': '28/3'}, {'job': 'b', 'stage': 'reduce', 'start': '4', 'end': null}]}",
                "schedule:\n- {job: 7, stage: map, task: 1, machine: 0, start: 0.30000000000000004, end: 28/3}\n- {job: b, stage: reduce, start: 4}",
                "job,stage,task,machine,start,end\n7,map,1,0,0.30000000000000004,28/3\nb,reduce,,,4,\n",
                "\uFEFFsep=;\r\nStart;End;Job;Stage;Task;Machine\r\n0,30000000000000004;28/3;7;MAP;1;0\r\n4;;b;Reduce\r\n"
            })
    void aScheduleInEveryForm(String text) {
        assertThat(submission(json(text)).body()).isEqualTo(PIECES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'order': ['b', 7]}", "order: [b, 7]", "order\nb\n7\n"})
    void anOrder(String text) {
        assertThat(submission(json(text)).body()).isEqualTo(new Submission.Order(List.of("b", "7")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'plans': [{'job': 'a', 'cost': 0.5, 'makespan': null, 'vms': [{'type': 's', 'count': 2, 'maps': 2}, {'type': 'l', 'count': 1, 'maps': 4, 'reduces': 3}]}]}",
                "job,type,count,maps,reduces,cost\na,s,2,2,0,0.5\na,l,1,4,3,0.5\n"
            })
    void plans(String text) {
        Plan plan = new Plan("a", List.of(new Plan.Group("s", 2, 2, 0), new Plan.Group("l", 1, 4, 3)));
        assertThat(submission(json(text)).body())
                .isEqualTo(
                        new Submission.Plans(Allocation.of(List.of(plan)), Map.of(), Map.of("a", Rational.of(1, 2))));
    }

    @Test
    void anAugmentedSchedule() {
        assertThat(submission(json("{'speed': '4/3', 'machines': {'shared': 3}, 'schedule': []}"))
                        .body())
                .isEqualTo(new Submission.Pieces(List.of(), Rational.of(4, 3), Optional.of(Machines.shared(3))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"scheduling", "cloud"})
    void solutionsOfVersionOneStillVerify(String kind) {
        Verdict verdict = SolutionFiles.judge(
                read(bytes(text("version1/" + kind + ".json"))),
                SubmissionReader.read(fixture("version1/" + kind + "-solution.json")),
                Rational.parse("1e-6"),
                false);
        assertThat(verdict.violations()).isEmpty();
        assertThat(verdict.notes()).isEmpty();
        assertThat(verdict.objective()).contains(Rational.parse(kind.equals("cloud") ? "47/3000" : "29.5"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'shedule': []}                                     | did you mean "schedule"?
            {'status': 'unknown', 'schedule': []}               | its status is "unknown"
            {'machines': {'shared': 1}, 'jobs': []}             | this looks like an instance
            {'schedule': [{'job': 'a', 'stage': 'map'}]}        | schedule[0]: the key "start" is missing
            {'schedule': [{'ends': 1}]}                         | did you mean "end"?
            {'schedule': [{'task': 0.5}]}                       | schedule[0].task: expected a whole number
            {'schedule': [{'start': '1/0'}]}                    | "1/0" is not a number
            {'schedule': [], 'plans': []}                       | not both
            {'order': [], 'speed': 2}                           | cannot state a speed
            {'order': [], 'order': []}                          | given twice
            {'order': []} {'order': []}                         | holds only one
            {'schedule': [{'lane': 1}], 'version': 3}           | format version 3
            job,begins                                          | a solution needs the columns
            """)
    void refuses(String text, String cause) {
        refusalOf(() -> submission(json(text))).startsWith("in").contains(cause);
    }
}
