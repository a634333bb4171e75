package org.partitionlab.course.internal.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.partitionlab.cluster.internal.terminal.Refusal;
import org.partitionlab.course.clients.ClientFailure;
import org.partitionlab.shell.internal.SettingLines;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Spelling;

/** Reads the settings that somebody has written for one of the lab's clients. */
public enum ClientFile {
    CONSUMER,
    PRODUCER;

    private static final long LARGEST = 100_000;

    /** What ties the client to its cluster and its code, and what would load other code into the lab's JVM. */
    private static final Pattern PROGRAMS_OWN = Pattern.compile(String.join(
            "|",
            "bootstrap\\.servers|(group|client|transactional)\\.id|(key|value)\\.(de)?serializer",
            "enable\\.auto\\.commit|allow\\.auto\\.create\\.topics",
            "interceptor\\.classes|metric\\.reporters|(config\\.providers|security|sasl|ssl)\\b.*"));

    public String fileName() {
        return this + ".properties";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** {@code leftOut} gets a sentence for each key that is not used. Anything worse is a {@link ClientFailure}. */
    public Map<String, String> read(Path file, Consumer<String> leftOut) {
        Map<String, String> settings = new TreeMap<>(linesOf(file));
        Set<String> known = this == CONSUMER ? ConsumerConfig.configNames() : ProducerConfig.configNames();
        for (String key : List.copyOf(settings.keySet())) {
            if (PROGRAMS_OWN.matcher(key).matches()) {
                settings.remove(key);
                leftOut.accept("The " + this + "'s own code sets " + key + ", so that line is not used.");
            } else if (!known.contains(key)) {
                throw new ClientFailure(file.getFileName() + " has " + key + ", which is no setting of a " + this
                        + ". Kafka would ignore it." + Spelling.didYouMean(key, known));
            }
        }
        return settings;
    }

    private static Map<String, String> linesOf(Path file) {
        try {
            if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new ClientFailure(file.getFileName() + " is gone, or is no plain file.");
            } else if (Files.size(file) > LARGEST) {
                throw new ClientFailure(file.getFileName() + " is larger than 100 kB.");
            }
            return SettingLines.read(file);
        } catch (IOException | Refusal | LabException e) {
            throw new ClientFailure(String.valueOf(e.getMessage()));
        }
    }
}
