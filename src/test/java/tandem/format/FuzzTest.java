package tandem.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static tandem.format.Inputs.bytes;
import static tandem.format.Inputs.read;
import static tandem.format.Inputs.text;
import static tandem.format.Inputs.vms;
import static tandem.format.Inputs.written;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tandem.format.price.PriceList;
import tandem.format.solution.SolutionFiles;
import tandem.format.solution.SubmissionReader;
import tandem.format.source.Hints;
import tandem.format.source.Source;
import tandem.problem.BadInputException;
import tandem.problem.Instance;
import tandem.problem.Rational;
import tandem.verify.Submission;

/** Damages each fixture at random. Set the property {@code tandem.fuzz} to the number of rounds for a longer run. */
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("tandem.fuzz", 150);
    private static final List<String> SPLINTERS = List.of(
            "{", "}", "[", "]", "\"", ",", ";", ":", "\n", "\r", "\t", " ", "-", ".", "/", "#", "*a", "&a ", "!!x ",
            "---\n", "\\", "\0", "é", "\uFEFF", "\\ud800", "(");
    private static final List<String> VALUES = List.of(
            "0",
            "-1",
            "0.5",
            "1,5",
            "1e400",
            "1e-400",
            "2147483648",
            "9223372036854775807",
            "-9223372036854775808",
            "1152921504606846976",
            "9000000000000",
            "null",
            "true",
            "[]",
            "{}",
            "\"\"",
            "\"1/3\"",
            "\"1/0\"",
            "NaN",
            "");
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|[\\w.]+");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "version1/scheduling.json",
                "version1/cloud.json",
                "scheduling.yaml",
                "jobs.csv",
                "tasks.tsv",
                "sheets/named-stages.csv",
                "sheets/stage-ids.csv",
                "sheets/clock-times.csv",
                "sheets/two-operations.fjs",
                "taillard.txt",
                "or-library.txt",
                "hybrid.txt",
                "rumen.json",
                "job.jhist",
                "sls.json",
                "spark.jsonl"
            })
    void instances(String fixture) {
        String[] options = fixture.endsWith(".txt") ? new String[] {"pick=1", "stages=1,2"} : new String[0];
        fuzz(bytes(text(fixture)), data -> assertReadsBack(read(data, options)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"swim.tsv", "rumen.json", "spark.jsonl"})
    void cloudJobs(String fixture) {
        fuzz(bytes(text(fixture)), data -> read(data, vms()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"version1/scheduling-solution.json", "version1/cloud-solution.json", "schedule.csv", "plans.csv"
            })
    void solutions(String fixture) {
        fuzz(bytes(text(fixture)), data -> SubmissionReader.read(new ByteArrayInputStream(data), "in"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"in-out.csv", "job-machine.csv", "sequence-line.txt", "partial.csv"})
    void solutionsOfAKnownShop(String fixture) {
        Instance shop = read(bytes(text("solutions/shop.csv")));
        fuzz(bytes(text("solutions/" + fixture)), data -> {
            Submission start = SubmissionReader.read(new ByteArrayInputStream(data), "in", shop, Hints.none());
            SolutionFiles.judge(shop, SolutionFiles.completed(shop, start), Rational.ZERO, false);
        });
    }

    @Test
    @Tag("slow")
    void workbooks() throws IOException {
        fuzz(Files.readAllBytes(Inputs.fixture("sheets/libreoffice.xlsx")), Inputs::read);
    }

    @Test
    void priceLists() {
        fuzz(
                bytes(text("prices.csv")),
                data -> Source.read(
                        new ByteArrayInputStream(data),
                        "in",
                        note -> {},
                        source -> PriceList.read(
                                source,
                                new PriceList.ReadingOptions(
                                        Optional.empty(), Optional.empty(), Optional.empty(), false))));
    }

    @Test
    void binaryForms() throws IOException {
        fuzz(Packing.binaryHistory(text("job.jhist")), Inputs::read);
        fuzz(text("jobs.csv").getBytes(StandardCharsets.UTF_16), Inputs::read);
        for (Packing packing : Packing.values()) {
            fuzz(packing.pack(bytes(text("spark.jsonl"))), Inputs::read);
        }
    }

    private static void assertReadsBack(Instance instance) {
        assertThatCode(() -> assertThat(read(bytes(written(instance)))).isEqualTo(instance))
                .doesNotThrowAnyException();
    }

    private static void fuzz(byte[] original, Consumer<byte[]> reader) {
        reader.accept(original);
        int refused = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            String text = new String(original, StandardCharsets.ISO_8859_1);
            for (int times = random.nextInt(3); times >= 0 && !text.isEmpty(); times--) {
                text = damage(text, random);
            }
            try {
                reader.accept(text.getBytes(StandardCharsets.ISO_8859_1));
            } catch (BadInputException refusal) {
                refused++;
                assertThat(refusal.getMessage())
                        .as("seed %d", seed)
                        .matches("in[:,] \\P{Cc}+")
                        .doesNotContain("java.", "tools.jackson");
            } catch (RuntimeException | AssertionError crash) {
                throw new AssertionError("seed " + seed + " gave " + crash + " on\n" + text, crash);
            }
        }
        assertThat(refused).isPositive();
    }

    private static String damage(String text, SplittableRandom random) {
        int from = random.nextInt(text.length());
        int to = Math.min(text.length(), from + random.nextInt(40));
        String before = text.substring(0, from);
        Matcher word = WORD.matcher(text);
        return switch (random.nextInt(8)) {
            case 0 -> before;
            case 1 -> before + text.substring(to);
            case 2 -> text.substring(0, to) + text.substring(from);
            case 3 -> before + (char) random.nextInt(256) + text.substring(from + 1);
            case 4 ->
                before + new String(bytes(pick(SPLINTERS, random)), StandardCharsets.ISO_8859_1) + text.substring(from);
            default ->
                word.find(from)
                        ? text.substring(0, word.start()) + pick(VALUES, random) + text.substring(word.end())
                        : before;
        };
    }

    private static String pick(List<String> choices, SplittableRandom random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
