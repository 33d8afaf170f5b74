package tandem.format.options;

import static org.assertj.core.api.Assertions.assertThat;
import static tandem.format.Inputs.cloud;
import static tandem.format.Inputs.jobs;
import static tandem.format.Inputs.options;
import static tandem.format.Inputs.refusal;
import static tandem.format.Inputs.refusalOf;
import static tandem.format.Inputs.shop;
import static tandem.format.Inputs.text;
import static tandem.format.Inputs.vms;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tandem.format.instance.InstanceReader;
import tandem.problem.Cloud;
import tandem.problem.CloudInstance;
import tandem.problem.CloudJob;
import tandem.problem.Machines;
import tandem.problem.Objective;
import tandem.problem.Rational;
import tandem.problem.SchedulingInstance;
import tandem.problem.VmType;

class InputOptionsTest {
    private static final String SHOP = text("version1/scheduling.json");
    private static final String CLOUD = text("version1/cloud.json");

    @Test
    void changeASchedulingInstance() {
        SchedulingInstance shop =
                shop(SHOP, "machines=2", "first=2", "batch", "preemptive=false", "objective=makespan");
        assertThat(jobs(shop)).containsExactly("sort [4, 3, 3] [5]", "grep*3 [1, 1.5] []");
        assertThat(shop)
                .isEqualTo(new SchedulingInstance(
                        "three-jobs", Machines.shared(2), Objective.MAKESPAN, false, shop.jobs()));
    }

    @Test
    void changeACloudInstance() {
        CloudInstance instance = cloud(
                CLOUD,
                "deadline=1h30m",
                "budget=2",
                "first=1",
                "map-mi-per-mb=2",
                "reduce-mi-per-mb=3",
                "types=l*",
                "max-count=7",
                "billing=1h",
                "map-start=500ms",
                "shuffle-per-vm=2",
                "block-size=0.25GB",
                "map-transfer-factor=3",
                "shuffle-transfer-factor=4",
                "transfer=total",
                "total-deadline=1d");
        assertThat(instance.jobs())
                .containsExactly(new CloudJob(
                        "clicks",
                        Rational.of(1000),
                        Rational.of(200),
                        Rational.of(2000),
                        Rational.of(600),
                        4,
                        Optional.of(Rational.of(5400)),
                        Optional.of(Rational.of(2))));
        assertThat(instance.cloud())
                .isEqualTo(new Cloud(
                        List.of(new VmType(
                                "large",
                                4,
                                4,
                                Rational.of(1250),
                                Rational.of(1000),
                                Rational.parse("0.42"),
                                OptionalInt.of(7))),
                        Rational.of(250),
                        Rational.of(1, 2),
                        Rational.of(3),
                        Rational.of(2),
                        Rational.of(4),
                        Cloud.Transfer.TOTAL,
                        Rational.of(3600),
                        Optional.of(Rational.of(86_400))));
    }

    @Test
    void oneJobNeedsNoFile() {
        List<String> notes = new ArrayList<>();
        CloudInstance instance =
                (CloudInstance) InstanceReader.load(options(vms(), "input=500GB", "shuffle=1GiB", "deadline=20m"))
                        .telling(notes::add);
        assertThat(instance.jobs())
                .containsExactly(new CloudJob(
                        "job",
                        Rational.of(500_000),
                        Rational.parse("1073.741824"),
                        Rational.of(200_000_000),
                        Rational.parse("322122.5472"),
                        3907,
                        Optional.of(Rational.of(1200)),
                        Optional.empty()));
        assertThat(notes).anyMatch(note -> note.contains("--map-mi-per-mb")).anyMatch(note -> note.contains("--mips"));
        refusalOf(() -> InstanceReader.load(options("input=1")).telling(notes::add))
                .contains("--vms");
    }

    @Test
    void aPriceListCannotComeFromStandardInput() {
        refusalOf(() -> options("vms=-")).contains("--vms", "standard input");
    }

    @Test
    void anOptionForAnotherInputIsRefused() {
        for (String option : List.of("stages=1,2", "merge", "deadline=5", "mips=5", "input=5", vms())) {
            refusal(SHOP, option).contains("--" + option.replaceFirst("=.*", "") + " does not apply");
        }
        for (String option : List.of("machines=2", "batch", "objective=makespan", "mips=5", "burstable", "shuffle=5")) {
            refusal(CLOUD, option).contains("--" + option.replaceFirst("=.*", "") + " does not apply");
        }
        assertThat(cloud(CLOUD, "batch=false")).isEqualTo(cloud(CLOUD));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "first=0",
                "first=1.5",
                "pick=x",
                "stages=1",
                "stages=2,2",
                "machines=0+1",
                "deadline=-5",
                "deadline=5x",
                "deadline=1h30",
                "deadline=1,5",
                "input=5XB",
                "mips=0",
                "budget=-1",
                "from=xml",
                "types=^m5",
                "batch=maybe",
                "vms="
            })
    void aBadValueNamesItsOption(String option) {
        refusalOf(() -> options(option)).startsWith("--" + option.replaceFirst("=.*", "") + ": ");
    }

    @Test
    void aMisspeltOptionGetsAHint() {
        refusalOf(() -> options("machine=2")).contains("did you mean \"machines\"");
    }
}
