package org.partitionlab.course.internal.console;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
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

    private static final Logger ROOT = Logger.getLogger("");

    /** Every client and broker would list its few hundred settings. Held here, or the level is forgotten. */
    private static final Logger SETTINGS = Logger.getLogger("org.apache.kafka.common.config.AbstractConfig");

    private KafkaLog() {}

    public static void sendTo(Path file) throws IOException {
        Handler toFile = new StreamHandler(new FileOutputStream(file.toFile()), new OneLine()) {
            @Override
            public synchronized void publish(LogRecord entry) {
                super.publish(entry);
                flush();
            }
        };
        toFile.setEncoding("UTF-8");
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
