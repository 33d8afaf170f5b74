package tandem.format.options;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tandem.format.price.Hardware;
import tandem.problem.BadInputException;
import tandem.problem.Cloud;
import tandem.problem.Machines;
import tandem.problem.Objective;
import tandem.problem.Rational;

/**
 * One input option, and the table of them all.
 *
 * @param flag how it is shown to users
 * @param scope the inputs that it is for, to tell a user who gives it for another
 * @param parser reads and checks its value
 */
public record Option<T>(InputOptions.Flag flag, String scope, Function<String, T> parser) {
    public static final Rational DEFAULT_MIPS = Rational.of(1000);
    public static final Rational DEFAULT_MAP_MI_PER_MB = Rational.of(400);
    public static final Rational DEFAULT_REDUCE_MI_PER_MB = Rational.of(300);
    public static final Rational DEFAULT_BANDWIDTH = Rational.of(1000);

    private static final List<Option<?>> DECLARED = new ArrayList<>();
    private static final String FILES = "files";
    private static final String SHEETS = "sheets";
    private static final String SCHEDULING = "scheduling instances";
    private static final String CLOUD = "cloud instances, which a trace or a sheet becomes with --vms";
    private static final String PRICES = "a price list given with --vms";
    private static final String FITS = "a fit given with --fit";
    private static final String ONE_JOB = "one cloud job without a file";

    public static final Option<InputFormat> FROM = of(
            "from",
            "FORMAT",
            FILES,
            InputFormat::of,
            "The format of the input; see 'list' (default: found from the content).");
    public static final Option<Integer> PICK =
            of("pick", "K", FILES, Values::count, "The K-th instance of a file that holds several, from 1.");
    static final Option<Integer> FIRST =
            of("first", "N", FILES, Values::count, "Keep the first N jobs, for a trace by submit time (default: all).");
    public static final Option<List<Integer>> STAGES = of(
            "stages",
            "A,B",
            "flow-shop benchmark files, and sheets of more than two stages",
            Values::stages,
            "The two stages to take from a longer flow shop, from 1, such as 1,2.");
    static final Option<List<Map.Entry<String, String>>> COLUMNS = of(
            "columns",
            "PAIRS",
            SHEETS,
            Values::pairs,
            "Which heading is which, in an instance, a solution or a price list, such as 'job=Part,map=Sanding,reduce=Varnish'.");
    static final Option<List<String>> IGNORE_COLUMNS = of(
            "ignore-columns",
            "NAMES",
            SHEETS,
            Values::names,
            "Columns to leave out knowingly, such as 'setup,buffer'.");
    static final Option<Boolean> TRANSPOSE =
            of("transpose", "", SHEETS, Values::bool, "The sheet or matrix has a column per job.");
    static final Option<Boolean> DECIMAL_COMMA =
            of("decimal-comma", "", SHEETS, Values::bool, "A comma in a number marks the decimals.");
    static final Option<List<String>> SHEET = of(
            "sheet",
            "NAMES",
            SHEETS,
            Values::names,
            "The sheet to read from a workbook (default: the one that has the headings).");
    static final Option<Charset> ENCODING = of(
            "encoding",
            "NAME",
            FILES,
            Values::charset,
            "The encoding of the text, such as windows-1251 (default: found from the content).");
    public static final Option<String> TIME_ZERO = of(
            "time-zero",
            "DATE",
            "sheets whose releases, due dates or deadlines are dates",
            String::strip,
            "The date that is time 0, such as '2024-03-01 08:00' (default: the earliest release).");
    public static final Option<Boolean> MERGE = of(
            "merge", "", "traces", Values::bool, "Make all the jobs of a trace, such as a Spark application, one job.");

    public static final Option<ReducesFrom> REDUCES_FROM = of(
            "reduces-from",
            "MOMENT",
            "Rumen traces and job histories",
            text -> ValueType.choice(ReducesFrom.class).parse("moment", text),
            "Time a Hadoop reduce from its shuffle-end, or from its job's maps-end to include the shuffle after "
                    + "the maps (default: shuffle-end).");

    public static final Option<Machines> MACHINES = of(
            "machines",
            "M+R",
            SCHEDULING,
            Machines::parse,
            "Map and reduce machines, such as 48+16, or one number for a shared pool (default: the file's; "
                    + "for a log its cluster's; for a sheet 1+1).");
    public static final Option<Boolean> BATCH =
            of("batch", "", SCHEDULING, Values::bool, "Release every job at time 0. Due dates and deadlines stay.");
    public static final Option<Boolean> PREEMPTIVE =
            of("preemptive", "", SCHEDULING, Values::bool, "Allow tasks to be interrupted.");
    public static final Option<Objective> OBJECTIVE = of(
            "objective",
            "NAME",
            SCHEDULING,
            Values::objective,
            "flowtime, completion, makespan, tardiness, late-jobs, max-tardiness or max-flowtime (default: the file's, or flowtime).");

    public static final Option<Path> VMS = of(
            "vms",
            "FILE",
            "cloud instances, traces and sheets of cloud jobs",
            Values::path,
            "A price list of VM types, as CSV or .xlsx. It turns a trace into cloud jobs.");
    public static final Option<NamePatterns> TYPES = of(
            "types",
            "PATTERNS",
            CLOUD,
            NamePatterns::parse,
            "Keep the VM types that match one of these patterns, such as 'm5.*,c5.*'; '!' before one leaves "
                    + "its types out (default: all).");
    public static final Option<NamePatterns> REGION = of(
            "region",
            "PATTERNS",
            PRICES,
            NamePatterns::parse,
            "Keep the rows of a price list whose region or zone matches (default: all; a fleet lies in one region).");
    public static final Option<Rational> MEMORY_PER_SLOT = of(
            "memory-per-slot",
            "SIZE",
            PRICES,
            text -> Values.megabytes(text, "gib"),
            "Keep the VM types with at least this much memory per vCPU, such as 4GiB (default: that of "
                    + "a Spark log's executors, or else all).");
    public static final Option<Hardware.Architecture> ARCH = of(
            "arch",
            "NAME",
            PRICES,
            text -> ValueType.choice(Hardware.Architecture.class)
                    .parse("architecture", text.replaceFirst("(?i)[_-]?64$", "")),
            "Keep the VM types of one architecture, x86 or arm (default: all).");
    public static final Option<String> GPUS = of(
            "gpus",
            "yes|no",
            PRICES,
            text -> ValueType.choice(List.of("yes", "no"), word -> word).parse("value", text),
            "Keep the VM types that have GPUs, or those that have none (default: all).");
    public static final Option<Integer> MIN_VCPUS = of(
            "min-vcpus",
            "N",
            PRICES,
            Values::count,
            "Keep the VM types with at least this many vCPUs each (default: all).");
    public static final Option<Boolean> BURSTABLE =
            of("burstable", "", PRICES, Values::bool, "Keep burstable and shared-core VM types too.");
    public static final Option<String> PRICE_COLUMN = of(
            "price-column",
            "NAME",
            PRICES,
            text -> text,
            "The column of the price list to use (default: Linux on demand).");
    public static final Option<String> PRICE_PER = of(
            "price-per",
            "PERIOD",
            PRICES,
            text -> text,
            "What the prices are for, such as month or '3 years' (default: as the list says, or an hour).");
    public static final Option<Rational> MIPS = of(
            "mips",
            "MIPS",
            PRICES + " that has no MIPS column",
            Values::positive,
            "The speed of a slot where the price list gives none, and of the machines that a log comes from (default: "
                    + DEFAULT_MIPS + ").");
    public static final Option<Rational> BANDWIDTH = of(
            "bandwidth",
            "MBPS",
            PRICES + " that lacks some bandwidths",
            Values::positive,
            "The megabits per second of a VM for which the price list gives none (default: " + DEFAULT_BANDWIDTH
                    + ").");
    public static final Option<String> BANDWIDTH_UNIT = of(
            "bandwidth-unit",
            "UNIT",
            PRICES,
            text -> ValueType.choice(List.of("Mbps", "Gbps", "MB/s", "GB/s"), unit -> unit)
                    .parse("unit", text),
            "The unit of the bandwidths for which the price list names none, such as Gbps.");
    public static final Option<Integer> MAX_COUNT = of(
            "max-count",
            "N",
            CLOUD,
            Values::count,
            "The most VMs of any one type in a job's fleet (default: no quota).");
    public static final Option<Integer> MAX_VCPUS = of(
            "max-vcpus",
            "N",
            CLOUD,
            Values::count,
            "The most vCPUs, or slots, in a job's whole fleet (default: the file's, or no quota).");

    public static final Option<Rational> INPUT = of(
            "input", "SIZE", ONE_JOB, Values::megabytes, "The input of one cloud job without a file, such as 500GB.");
    public static final Option<Rational> SHUFFLE =
            of("shuffle", "SIZE", ONE_JOB, Values::megabytes, "The shuffle data of that job (default: 0).");
    public static final Option<Rational> SCALE = of(
            "scale",
            "X",
            CLOUD,
            Values::positive,
            "Plan every cloud job on X times its data: its sizes, work and most mappers grow in proportion.");
    public static final Option<Rational> DEADLINE = of(
            "deadline",
            "TIME",
            CLOUD,
            Values::seconds,
            "The deadline of every cloud job, such as 90s, 20m or 1h30m (default: the file's, or none).");
    public static final Option<Rational> BUDGET = of(
            "budget",
            "COST",
            CLOUD,
            Values::notNegative,
            "The budget of every cloud job (default: the file's, or none).");
    public static final Option<Rational> TOTAL_DEADLINE = of(
            "total-deadline",
            "TIME",
            CLOUD,
            Values::seconds,
            "A cap on the sum of the cloud jobs' makespans (default: the file's, or none).");
    public static final Option<Rational> MAP_MI_PER_MB = of(
            "map-mi-per-mb",
            "MI",
            CLOUD,
            Values::notNegative,
            "Millions of instructions per MB of input (default: the file's work, or " + DEFAULT_MAP_MI_PER_MB + ").");
    public static final Option<Rational> REDUCE_MI_PER_MB = of(
            "reduce-mi-per-mb",
            "MI",
            CLOUD,
            Values::notNegative,
            "Millions of instructions per MB of shuffle (default: the file's work, or " + DEFAULT_REDUCE_MI_PER_MB
                    + ").");
    public static final Option<Integer> MAX_MAPS = of(
            "max-maps",
            "N",
            CLOUD,
            Values::count,
            "The most mappers of every cloud job (default: the file's, or one per block).");

    public static final Option<Path> FIT = of(
            "fit",
            "FILE",
            CLOUD,
            Values::path,
            "Take the job's times, with their margins, from a file that 'fit' wrote.");
    public static final Option<Double> CONFIDENCE = of(
            "confidence",
            "P",
            FITS,
            Values::confidence,
            "The probability that a run stays under its planned makespan (default: the fit's).");
    public static final Option<Boolean> UNMEASURED =
            of("unmeasured", "", FITS, Values::bool, "Keep the VM families that the fit never measured too.");

    public static final Option<Rational> BLOCK_SIZE = of(
            "block-size",
            "SIZE",
            CLOUD,
            text -> Values.positive(Values.megabytes(text)),
            "The size of an input block (default: the file's, or 128MB).");
    public static final Option<Provider> PROVIDER = of(
            "provider",
            "NAME",
            CLOUD,
            text -> ValueType.choice(Provider.class).parse("provider", text),
            "aws, gcp or azure: its billing step and minimum, and a start-up delay of " + Provider.START_UP
                    + " s, where no other option sets them.");
    public static final Option<Rational> BILLING = of(
            "billing",
            "TIME",
            CLOUD,
            Values::seconds,
            "The step to which rented time is rounded up, such as 1s or 1h (default: the file's, or 0 for none).");
    public static final Option<Rational> BILLING_MINIMUM = of(
            "billing-minimum",
            "TIME",
            CLOUD,
            Values::seconds,
            "The least time billed, such as 60s (default: the file's, or 0).");
    public static final Option<Rational> FIXED_PRICE = of(
            "fixed-price",
            "PRICE",
            CLOUD,
            Values::notNegative,
            "The hourly price of every fleet beside its VMs, as for a master node (default: the file's, or 0).");
    public static final Option<Rational> MAP_START = of(
            "map-start",
            "TIME",
            CLOUD,
            Values::seconds,
            "The start-up delay before any mapper runs (default: the file's, or 0).");
    public static final Option<Rational> SHUFFLE_PER_VM = of(
            "shuffle-per-vm",
            "TIME",
            CLOUD,
            Values::seconds,
            "The delay between the stages, per VM of the fleet (default: the file's, or 0).");
    public static final Option<Rational> MAP_TRANSFER_FACTOR = of(
            "map-transfer-factor",
            "X",
            CLOUD,
            Values::notNegative,
            "The factor on the time to read the input (default: the file's, or 1).");
    public static final Option<Rational> SHUFFLE_TRANSFER_FACTOR = of(
            "shuffle-transfer-factor",
            "X",
            CLOUD,
            Values::notNegative,
            "The factor on the time to move the shuffle data (default: the file's, or 1).");
    public static final Option<Cloud.Transfer> TRANSFER = of(
            "transfer",
            "MODE",
            CLOUD,
            Values::transfer,
            "per-task if a task moves its share of the data, total if all of it (default: the file's, or per-task).");

    /** Every option, in the order above, which is that of the help text. */
    static final List<Option<?>> ALL = List.copyOf(DECLARED);

    private static <T> Option<T> of(
            String name, String valueLabel, String scope, Function<String, T> parser, String description) {
        Option<T> option = new Option<>(new InputOptions.Flag(name, valueLabel, description), scope, parser);
        DECLARED.add(option);
        return option;
    }

    public String name() {
        return flag.name();
    }

    T parse(String text) {
        try {
            if (text.isBlank() && !flag.isSwitch()) {
                throw new BadInputException("it needs a value");
            }
            return parser.apply(text.strip());
        } catch (BadInputException mistake) {
            throw new BadInputException("--" + name() + ": " + mistake.getMessage(), mistake);
        }
    }
}
