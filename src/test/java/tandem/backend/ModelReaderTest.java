package tandem.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tandem.run.Runner;
import tandem.testing.Runs;
import tandem.testing.Shops;

/** The corners of the LP and MPS formats in which a careless reader would solve another model. */
class ModelReaderTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "Minimize| x + y|Subject To| c: x >= 1| c: y >= 2|End;                         3",
                "Minimize| x + y|Subject To| x >= 1| y >= 2|End;                               3",
                "min| obj: 2 x - 3|s.t.| c: -x <= -2|end;                                      1",
                "Minimize| x[1,2] + x[1,3]|Subject To| c[1]: x[1,2] + 2 x[1,3] >= 4|End;       2",
                "Minimize| x.a + e1|Subject To| c: 1e1 x.a + 2.5E-1 e1 >= 5|End;               0.5",
                "Minimize| x|Subject To| c: x >= -7|Bounds| -inf <= x <= +inf|End;             -7",
                "Minimize| x|Subject To| c: x >= -7|Bounds| x free|End;                        -7",
                "Minimize| x|Subject To| c: x >= -7|Bounds| x >= -2|End;                       -2",
                "Minimize| x + y|Subject To| c: x + y >= 1|Bounds| x = 4|End;                  4",
                "Minimize| x|Subject To| c: 2 x >= 5|Generals| x|End;                          3",
                "Minimize| x|Subject To| c: x|  + y|  >= 5|Bounds| y <= 1|End;                 4",
                "Minimize| x|Subject To| c: x => 5| d: x =< 9|End;                             5",
                "Minimize| 3|Subject To| c: x >= 5|End;                                         3",
                "Minimize| x + 1e-2|Subject To| c: x >= 5|End;                                  5.01",
                "Minimize| - b|Subject To| c: b <= 5|Binaries| b|End;                          -1",
                "Minimize| x + b|Subject To| c: x >= 1|Bounds| 1 <= b <= 1|Binaries| b|End;    2",
                "Minimize| x + 0.000000001 y|Subject To| c: 1.23456789012 x >= 1.23456789012|End; 1",
                "NAME|ROWS| N c| G r|COLUMNS| x c 1 r 1|RHS| B r 2 c -5|ENDATA;                7",
                "NAME|ROWS| N c| L r|COLUMNS| x c 1 r 1|RHS| B r 9|RANGES| R r 4|ENDATA;       5"
            })
    void readsTheModelThatWasMeant(String lines, double optimum) {
        for (String text : new String[] {
            lines.replace("|", "\n"),
            "* a comment\r".repeat(lines.startsWith("NAME") ? 1 : 0) + lines.replace("|", "\r"),
            "\uFEFF" + lines.replace("|", "\r\n") + "\r\n"
        }) {
            IntegerProgram program = ModelReader.read(text.getBytes(StandardCharsets.UTF_8));
            AtomicReference<ForeignModels.Findings> found = new AtomicReference<>();
            Runner.solve(
                    "read",
                    (unused, run) -> found.set(ForeignModels.solve(program, run)),
                    Shops.of("1", "1 |"),
                    Runs.SETTINGS);
            assertThat(found.get().best().orElseThrow().objective()).isCloseTo(optimum, within(1e-9));
        }
    }
}
