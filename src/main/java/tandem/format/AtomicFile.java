package tandem.format;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import tandem.problem.BadInputException;

/** Writes files so that a full disk or a kill never leaves half of one in place of a good one. */
public final class AtomicFile {
    /** Produces the text of a file. */
    public interface Content {
        void writeTo(Writer out) throws IOException;
    }

    private AtomicFile() {}

    /** Returns the text that a file would get. */
    public static String text(Content content) {
        StringWriter out = new StringWriter();
        try {
            content.writeTo(out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return out.toString();
    }

    /** Refuses, before any work is done, a path that {@link #write} could not write. */
    public static void checkWritable(Path file) {
        try {
            if (Files.isDirectory(file)) {
                throw new BadInputException("cannot write " + file + ": it is a folder");
            }
            if (Files.exists(file) && !Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
            if (!isStream(file)) {
                Files.delete(Files.createFile(temporaryBeside(target(file))));
            }
        } catch (IOException e) {
            throw refusal(file, e);
        }
    }

    /** Writes UTF-8 text beside the file, and then moves it into place. A pipe or a device is written directly. */
    public static void write(Path file, Content content) {
        try {
            if (isStream(file)) {
                try (Writer out = writer(Files.newOutputStream(file, StandardOpenOption.APPEND))) {
                    content.writeTo(out);
                }
            } else {
                replace(target(file), content);
            }
        } catch (IOException e) {
            throw refusal(file, e);
        }
    }

    private static void replace(Path target, Content content) throws IOException {
        Path temporary = temporaryBeside(target);
        try {
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
                }
                Writer out = writer(Channels.newOutputStream(channel));
                content.writeTo(out);
                out.flush();
                channel.force(false);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static Writer writer(OutputStream out) {
        return new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
    }

    /** A descriptor such as /dev/stdout may lead to a regular file, which must not be replaced under its owner. */
    private static boolean isStream(Path file) {
        Path path = file.toAbsolutePath().normalize();
        return path.startsWith("/dev/fd")
                || path.startsWith("/dev/stdout")
                || path.startsWith("/dev/stderr")
                || (Files.exists(file) && !Files.isRegularFile(file));
    }

    /** Follows a link, so that the file is replaced and the link kept. */
    private static Path target(Path file) throws IOException {
        return Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    }

    private static Path temporaryBeside(Path target) {
        return target.resolveSibling(".tandem-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".tmp");
    }

    private static BadInputException refusal(Path file, IOException cause) {
        String reason;
        if (cause instanceof NoSuchFileException) {
            reason = "its folder does not exist or takes no files";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission denied";
        } else {
            reason = String.valueOf(
                    cause instanceof FileSystemException system ? system.getReason() : cause.getMessage());
        }
        return new BadInputException("cannot write " + file + ": " + reason, cause);
    }
}
