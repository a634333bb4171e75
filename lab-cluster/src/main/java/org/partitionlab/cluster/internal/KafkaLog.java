package org.partitionlab.cluster.internal;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.logging.ErrorManager;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import org.jspecify.annotations.Nullable;

/** Sends all that brokers, clients and tools log to one file, and none of it to the console. */
public final class KafkaLog {
    public static final String FILE_NAME = "kafka.log";

    private static final long MOST_BYTES = 20_000_000;
    private static final Logger ROOT = Logger.getLogger("");

    /** Every client and broker would list its few hundred settings. Held here, or the level is forgotten. */
    private static final Logger SETTINGS = Logger.getLogger("org.apache.kafka.common.config.AbstractConfig");

    private KafkaLog() {}

    /** A full file is renamed to {@code kafka.log.1}, in place of the one before it. */
    public static void sendTo(Path file) throws IOException {
        Files.deleteIfExists(file);
        appendTo(file);
    }

    /** Goes on with the same log in another place. */
    public static void moveTo(Path present, Path file) throws IOException {
        Files.move(present, file, StandardCopyOption.REPLACE_EXISTING);
        appendTo(file);
    }

    private static void appendTo(Path file) throws IOException {
        Handler toFile = new Bounded(file, MOST_BYTES);
        for (Handler earlier : ROOT.getHandlers()) {
            ROOT.removeHandler(earlier);
            earlier.close();
        }
        ROOT.addHandler(toFile);
        ROOT.setLevel(Level.INFO);
        SETTINGS.setLevel(Level.WARNING);
    }

    /** Keeps the stack trace of something that the console shows in one line, or not at all. */
    public static @Nullable Void note(Throwable problem) {
        ROOT.log(Level.WARNING, "Partition Lab caught this", problem);
        return null;
    }

    /** Unlike {@code FileHandler}, it keeps the file's plain name, and leaves no lock file after a kill. */
    static final class Bounded extends StreamHandler {
        private final Path file;
        private final long most;

        Bounded(Path file, long most) throws IOException {
            this.file = file;
            this.most = most;
            setFormatter(new OneLine());
            setEncoding("UTF-8");
            setErrorManager(new ErrorManager() {
                @Override
                public void error(String message, Exception cause, int code) {
                    // Java would print a trace. What fails next on a full disk says so in a sentence.
                }
            });
            setOutputStream(new FileOutputStream(file.toFile(), true));
        }

        @Override
        public synchronized void publish(LogRecord entry) {
            super.publish(entry);
            flush();
            try {
                if (file.toFile().length() > most) {
                    Files.move(
                            file, file.resolveSibling(file.getFileName() + ".1"), StandardCopyOption.REPLACE_EXISTING);
                    setOutputStream(new FileOutputStream(file.toFile()));
                }
            } catch (IOException e) {
                close();
            }
        }
    }

    private static final class OneLine extends Formatter {
        @Override
        public String format(LogRecord entry) {
            StringWriter line = new StringWriter();
            line.append(entry.getInstant() + " " + entry.getLevel() + " " + entry.getMessage() + " ("
                    + entry.getLoggerName() + ")\n");
            if (entry.getThrown() != null) {
                entry.getThrown().printStackTrace(new PrintWriter(line, true));
            }
            return line.toString();
        }
    }
}
