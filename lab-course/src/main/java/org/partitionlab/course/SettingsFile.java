package org.partitionlab.course;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.partitionlab.course.clients.ClientFailure;
import org.partitionlab.course.internal.commands.ClientFile;
import org.partitionlab.course.internal.record.Entry;

/**
 * A client's settings, in a file that the answer gets and may change. Judge them by running the client, and never by
 * their keys: there are more ways to a result than an author thinks of.
 */
public final class SettingsFile {
    private final Check check;
    private final ClientFile kind;

    private SettingsFile(Check check, ClientFile kind, String text) {
        this.check = check;
        this.kind = kind;
        check.cluster().terminal().writeFile(kind.fileName(), text);
    }

    /** Gives the next answer a {@code consumer.properties}. */
    public static SettingsFile ofConsumer(Check check, String text) {
        return new SettingsFile(check, ClientFile.CONSUMER, text);
    }

    /** Gives the next answer a {@code producer.properties}. */
    public static SettingsFile ofProducer(Check check, String text) {
        return new SettingsFile(check, ClientFile.PRODUCER, text);
    }

    /** What it holds now. A file that cannot be used, as with a misspelt key, is a {@link ClientFailure}. */
    public Map<String, String> read() {
        Path folder = check.section.attempted()
                ? check.section.lastAttempt().folder()
                : check.cluster().terminal().folder();
        return kind.read(folder.resolve(kind.fileName()), leftOut -> check.transcript.add(new Entry.Note(leftOut)));
    }

    /** Runs a client with what the answer has left in it. A {@link ClientFailure} makes the task WRONG. */
    public void tryOut(Consumer<Map<String, String>> trial) {
        check.requireNoDamage();
        try {
            trial.accept(read());
        } catch (ClientFailure e) {
            check.require(false, "%s", e.getMessage());
        }
    }
}
