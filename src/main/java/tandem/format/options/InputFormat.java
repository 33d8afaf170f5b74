package tandem.format.options;

import java.util.Locale;

/** The formats from which instances are read. */
public enum InputFormat {
    JSON("Tandem's instance format; several instances may follow one another"),
    YAML("The same keys as YAML"),
    CSV("A CSV, TSV, Markdown or .xlsx sheet with a row per job, per task or per cloud job"),
    FLOWSHOP("A flow-shop benchmark: Taillard, OR-Library, VRF, Naderi, or n and then n pairs of times"),
    TAILLARD("A flow-shop benchmark with a row per machine"),
    NADERI("A flow-shop or hybrid flow-shop benchmark with a row per job"),
    MATRIX("Times with no size above them: a row per job, or with --transpose a column per job"),
    FJSPLIB("A flexible job shop in FJSPLIB's format, with at most two operations a job"),
    RUMEN("A Hadoop Rumen trace"),
    JHIST("A Hadoop job history, in JSON or binary Avro, or a folder of them"),
    SLS("A trace for YARN's Scheduler Load Simulator"),
    SPARK("A Spark event log, or the folder of a rolling one"),
    SWIM("A SWIM workload, as cloud jobs");

    private final String description;

    InputFormat(String description) {
        this.description = description;
    }

    static InputFormat of(String key) {
        return switch (key.toLowerCase(Locale.ROOT)) {
            case "tsv", "xlsx" -> CSV;
            case "yml" -> YAML;
            case "vrf", "orlib", "or-library" -> FLOWSHOP;
            default -> ValueType.choice(InputFormat.class).parse("format", key);
        };
    }

    /** Returns the name that {@code --from} takes. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns one line on the format. */
    public String description() {
        return description;
    }
}
