package tandem.study.journal;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tandem.format.AtomicFile;
import tandem.format.source.LocatedException;
import tandem.format.source.Phrases;
import tandem.problem.BadInputException;
import tandem.report.study.StudyReport;
import tandem.report.study.StudyRow;
import tandem.report.study.StudyRow.Result;
import tandem.run.Stopwatch;
import tandem.study.plan.Shard;
import tandem.study.plan.Trial;

/**
 * A folder's results.jsonl: a row a line, appended to or replaced whole. A row counts once its line is whole, so a kill or a
 * full disk can leave nothing worse than half of a last line, which the next writer cuts off. Each append first reads
 * what other shards have added, so no key is written twice.
 */
public final class Journal implements AutoCloseable {
    public static final String FILE = "results.jsonl";

    private static final String VERSION_FILE = "format-version";
    private static final String VERSION = "1";
    private static final double SYNC_SECONDS = 1;

    private final Path path;
    private final FolderLock lock;
    private final Consumer<String> notes;
    private final Map<String, StudyRow> rows = new LinkedHashMap<>();
    private RandomAccessFile file;
    private long wholeBytes;
    private int lines;
    private Stopwatch sinceSync = new Stopwatch();

    private Journal(Path path, FolderLock lock, Consumer<String> notes) throws IOException {
        this.path = path;
        this.lock = lock;
        this.notes = notes;
        file = new RandomAccessFile(path.toFile(), "rw");
    }

    /** Opens or starts the journal of a folder, for one shard or the whole study. */
    public static Journal open(Path folder, Shard shard, Consumer<String> notes) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new BadInputException(folder + " is a file; a study needs a folder");
        }
        Journal journal;
        try {
            Files.createDirectories(folder);
            claim(folder);
            journal = new Journal(folder.resolve(FILE), FolderLock.acquire(folder, shard), notes);
        } catch (IOException e) {
            throw new BadInputException("cannot keep a study in " + folder + ": " + cause(e), e);
        }
        journal.appendAll(List.of());
        return journal;
    }

    /** Returns the whole rows of another folder, and changes nothing there. */
    public static List<StudyRow> read(Path folder, Consumer<String> notes) {
        List<StudyRow> rows = new ArrayList<>();
        Path path = folder.resolve(FILE);
        try (BufferedReader in = reader(path)) {
            checkVersion(folder);
            int number = 0;
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                parse(line, path, ++number, notes).ifPresent(rows::add);
            }
        } catch (IOException e) {
            throw LocatedException.unreadable(path.toString(), e);
        }
        return rows;
    }

    private static BufferedReader reader(Path path) throws IOException {
        return new BufferedReader(new InputStreamReader(Files.newInputStream(path), StandardCharsets.UTF_8));
    }

    /** Marks a new folder with the version of its format, and refuses one where a study would replace somebody's files. */
    private static void claim(Path folder) throws IOException {
        checkVersion(folder);
        Path marker = folder.resolve(VERSION_FILE);
        if (Files.exists(marker)) {
            return;
        }
        Path results = folder.resolve(FILE);
        boolean hasResults = Files.exists(results) && Files.size(results) > 0;
        if (!hasResults || read(folder, note -> {}).isEmpty()) {
            List<String> foreign = Stream.concat(
                            Stream.of(FILE, RunIndex.FILE).filter(name -> hasResults || !name.equals(FILE)),
                            StudyReport.FILES.stream())
                    .filter(name -> Files.exists(folder.resolve(name)))
                    .toList();
            // Another shard may have begun the study meanwhile.
            if (!foreign.isEmpty() && !Files.exists(marker)) {
                throw new BadInputException(folder.resolve(foreign.get(0))
                        + " is not from a Tandem study, and would be replaced; give another folder with --out");
            }
        }
        AtomicFile.write(marker, out -> out.write(VERSION + "\n"));
    }

    private static void checkVersion(Path folder) throws IOException {
        Path marker = folder.resolve(VERSION_FILE);
        String found = Files.exists(marker) ? Files.readString(marker).strip() : VERSION;
        if (!found.equals(VERSION)) {
            throw new BadInputException(
                    folder + " holds a study in format " + Phrases.quote(found) + ", and this Tandem reads format "
                            + VERSION + "; use the Tandem that wrote it, or another folder");
        }
    }

    private static Optional<StudyRow> parse(String line, Path path, int number, Consumer<String> notes) {
        try {
            return line.isBlank() ? Optional.empty() : Optional.of(RowDecoder.row(line));
        } catch (IllegalArgumentException damage) {
            notes.accept(
                    path + ", line " + number + " is not a whole row (" + damage.getMessage() + "), and is left out");
            return Optional.empty();
        }
    }

    public synchronized Optional<Result> find(Trial trial) {
        return Optional.ofNullable(rows.get(trial.key())).map(StudyRow::result);
    }

    /** Appends those of the rows whose keys are new. */
    public synchronized void appendAll(List<StudyRow> newRows) {
        try {
            FileLock appending = lock.forAppending();
            try {
                catchUp();
                for (StudyRow row : newRows) {
                    append(row);
                }
            } finally {
                appending.release();
            }
        } catch (IOException e) {
            throw writeFailure(e);
        }
    }

    private void append(StudyRow row) throws IOException {
        if (rows.containsKey(row.key())) {
            return;
        }
        file.seek(wholeBytes);
        file.write((RowEncoder.line(row) + "\n").getBytes(StandardCharsets.UTF_8));
        wholeBytes = file.getFilePointer();
        lines++;
        rows.put(row.key(), row);
        // A kill loses nothing that was written. Only a power cut needs this, and then costs about a second's rows.
        if (sinceSync.seconds() > SYNC_SECONDS) {
            file.getFD().sync();
            sinceSync = new Stopwatch();
        }
    }

    /** Reads the lines that are new to this process, and leaves the file ending with a whole one. */
    private void catchUp() throws IOException {
        if (file.length() == wholeBytes) {
            return;
        }
        file.seek(wholeBytes);
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 16];
        for (int count = file.read(buffer); count > 0; count = file.read(buffer)) {
            int start = 0;
            for (int at = 0; at < count; at++) {
                if (buffer[at] == '\n') {
                    line.write(buffer, start, at - start);
                    takeLine(line);
                    start = at + 1;
                }
            }
            line.write(buffer, start, count - start);
        }
        if (parse(line.toString(StandardCharsets.UTF_8), path, lines + 1, notes).isPresent()) {
            file.write('\n');
            takeLine(line);
        } else if (line.size() > 0) {
            file.setLength(wholeBytes);
        }
    }

    private void takeLine(ByteArrayOutputStream line) {
        parse(line.toString(StandardCharsets.UTF_8), path, ++lines, notes)
                .ifPresent(row -> rows.putIfAbsent(row.key(), row));
        wholeBytes += line.size() + 1;
        line.reset();
    }

    /** Replaces the file by one without some rows. The caller must hold the whole folder. */
    public synchronized void remove(Set<String> keys) {
        if (rows.keySet().removeAll(keys)) {
            rewrite();
        }
    }

    /** Writes into the file that other rows have refuted these. The caller must hold the whole folder. */
    public synchronized void recordRefutations(List<StudyRow> refuted) {
        List<StudyRow> news = refuted.stream()
                .filter(row -> Objects.requireNonNull(rows.get(row.key()))
                        .result()
                        .refutation()
                        .isEmpty())
                .toList();
        if (!news.isEmpty()) {
            news.forEach(row -> rows.put(row.key(), row));
            rewrite();
        }
    }

    private void rewrite() {
        try {
            file.close();
            AtomicFile.write(path, out -> {
                for (StudyRow row : rows.values()) {
                    out.append(RowEncoder.line(row)).append('\n');
                }
            });
            file = new RandomAccessFile(path.toFile(), "rw");
            wholeBytes = file.length();
            lines = rows.size();
        } catch (IOException e) {
            throw writeFailure(e);
        }
    }

    @Override
    public synchronized void close() {
        try (lock;
                RandomAccessFile closing = file) {
            closing.getFD().sync();
        } catch (IOException e) {
            throw writeFailure(e);
        }
    }

    private BadInputException writeFailure(IOException failure) {
        return new BadInputException(
                "cannot write " + path + ": " + cause(failure)
                        + ". The rows so far are safe, and the same command goes on from them.",
                failure);
    }

    private static String cause(IOException failure) {
        return failure instanceof AccessDeniedException ? "permission denied" : String.valueOf(failure.getMessage());
    }
}
