package org.partitionlab.cluster.internal.compat;

import java.io.File;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.server.metrics.KafkaYammerMetrics;

/** Kafka leaves some gauges in a JVM-wide registry when it stops, and each of them holds on to its whole broker. */
public final class Gauges {

    private static final Pattern PARTITION = Pattern.compile(",topic=([^,]+),partition=(\\d+)");

    private Gauges() {}

    /** Kafka 4.4 has some for each log directory. */
    static void forgetLogDirs(List<String> logDirs) {
        forget(name -> logDirs.stream().anyMatch(name::contains));
    }

    /** A partition's replicas share its gauges, so call this only once all brokers of the cluster have stopped. */
    public static void forgetPartitionsIn(List<String> logDirs) {
        forget(name -> {
            Matcher partition = PARTITION.matcher(name);
            return partition.find()
                    && logDirs.stream()
                            .anyMatch(
                                    folder -> new File(folder, partition.group(1) + "-" + partition.group(2)).exists());
        });
    }

    private static void forget(Predicate<String> beanName) {
        var registry = KafkaYammerMetrics.defaultRegistry();
        registry.allMetrics().keySet().stream()
                .filter(name -> beanName.test(name.getMBeanName()))
                .toList()
                .forEach(registry::removeMetric);
    }
}
