package org.partitionlab.planner.internal.model;

import java.util.Comparator;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.LabException;

/**
 * One log directory of a broker.
 *
 * @param working false if it has failed
 * @param replicas the bytes that it has of each partition
 * @param incoming the same for the replicas that are on their way here from another disk of the broker
 * @param space null unless a running broker has told it
 */
public record Disk(
        Id id,
        boolean working,
        boolean cordoned,
        Map<TopicPartition, Long> replicas,
        Map<TopicPartition, Long> incoming,
        @Nullable Space space) {

    /** The path is empty where the broker's directories are not known. */
    public record Id(int broker, String path) implements Comparable<Id> {
        private static final Comparator<Id> ORDER =
                Comparator.comparingInt(Id::broker).thenComparing(Id::path);

        public static Id somewhereOn(int broker) {
            return new Id(broker, "");
        }

        /** Reads {@code 2:/data/kafka}, as the value of this option. */
        public static Id parse(String text, String option) {
            Matcher parts = Pattern.compile("(\\d{1,9})\\s*:\\s*(.+?)/*").matcher(text.strip());
            if (!parts.matches()) {
                throw new LabException(option + " cannot read \"" + text
                        + "\". Write a broker's id, a colon and a log directory, as in 2:/data/kafka.");
            }
            return new Id(Integer.parseInt(parts.group(1)), parts.group(2));
        }

        @Override
        public int compareTo(Id other) {
            return ORDER.compare(this, other);
        }

        @Override
        public String toString() {
            return path.isEmpty() ? "broker " + broker : path + " on broker " + broker;
        }
    }

    /** Kafka's figures, which are those of the whole volume that the directory is on. */
    public record Space(String host, long total, long usable) {}

    public String path() {
        return id.path();
    }

    /** Whether Kafka puts new replicas here. */
    public boolean open() {
        return working && !cordoned;
    }

    long listedBytes() {
        return Stream.concat(replicas.values().stream(), incoming.values().stream())
                .mapToLong(size -> size)
                .sum();
    }
}
