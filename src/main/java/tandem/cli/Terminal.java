package tandem.cli;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tandem.format.AtomicFile;
import tandem.format.JsonObject;
import tandem.format.JsonOut;
import tandem.problem.BadInputException;
import tandem.run.Stopwatch;
import tandem.text.TextTable;

/** A command's streams, always in UTF-8, with its clock and its Ctrl-C flag. */
final class Terminal {
    private static final String ERASE_LINE = "\r\033[K";

    private final InputStream in;
    private final Writer out;
    private final PrintStream err;
    private final boolean interactive;
    private final Stopwatch clock = new Stopwatch();
    private volatile boolean cancelled;
    private volatile boolean working;
    private boolean statusShown;
    private boolean pipeClosed;
    private boolean printed;
    private @Nullable String lastError;

    Terminal(InputStream in, OutputStream out, OutputStream err, boolean interactive) {
        this.in = in;
        this.out = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
        this.interactive = interactive;
    }

    InputStream in() {
        return in;
    }

    /** Returns whether standard error is a terminal, which alone gets control codes. */
    boolean interactive() {
        return interactive;
    }

    /** Returns the time since the command began. */
    double seconds() {
        return clock.seconds();
    }

    boolean cancelled() {
        return cancelled;
    }

    void cancel() {
        cancelled = true;
    }

    /** From now on the command watches {@link #cancelled}, and Ctrl-C waits for its result. */
    void beginWork() {
        working = true;
    }

    boolean working() {
        return working;
    }

    /** Writes to standard output. A reader that has gone away is no error; a full disk is. */
    void write(AtomicFile.Content content) {
        clearStatus();
        try {
            if (!pipeClosed) {
                printed = true;
                content.writeTo(out);
                out.flush();
            }
        } catch (IOException e) {
            pipeClosed = String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
            if (!pipeClosed) {
                throw new BadInputException("cannot write to standard output: " + e.getMessage(), e);
            }
        }
    }

    /** Returns whether an argument is {@code -}, which stands for standard input or output. */
    static boolean isStandard(@Nullable Object argument) {
        return String.valueOf(argument).equals("-");
    }

    /** Writes to a file, atomically, or to standard output if there is none or it is {@code -}. */
    void writeTo(@Nullable Path file, AtomicFile.Content content) {
        if (file == null || isStandard(file)) {
            write(content);
        } else {
            beginWork();
            AtomicFile.write(file, content);
        }
    }

    void print(List<String> lines) {
        write(writer -> {
            for (String line : lines) {
                writer.append(TextTable.printable(line)).append('\n');
            }
        });
    }

    void print(String... lines) {
        print(List.of(lines));
    }

    void printJson(Map<String, ? extends @Nullable Object> document) {
        write(writer -> JsonOut.write(document, writer));
    }

    /** Writes a message to standard error. */
    synchronized void tell(String message) {
        clearStatus();
        message.lines().forEach(line -> err.println(TextTable.printable(line.replace("\t", "    "))));
    }

    void error(String message) {
        lastError = message;
        tell("tandem: " + message);
    }

    /** Gives a script that expects JSON the last error, unless standard output already has something. */
    void printErrorAsJson(int exitCode) {
        if (!printed && lastError != null) {
            try {
                printJson(JsonObject.of("error", lastError).with("exitCode", exitCode));
            } catch (BadInputException unwritable) {
                // Standard error has the message.
            }
        }
    }

    /** Shows a line of progress: in place on a terminal, and as a plain line elsewhere. */
    synchronized void status(String line) {
        if (interactive) {
            // Line wrapping is off while it is written, or a long line could not be erased.
            err.print(ERASE_LINE + "\033[?7l" + TextTable.printable(line) + "\033[?7h");
            err.flush();
            statusShown = true;
        } else {
            tell(line);
        }
    }

    synchronized void clearStatus() {
        if (statusShown) {
            err.print(ERASE_LINE);
            err.flush();
            statusShown = false;
        }
    }
}
