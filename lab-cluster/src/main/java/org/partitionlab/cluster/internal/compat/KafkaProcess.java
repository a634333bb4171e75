package org.partitionlab.cluster.internal.compat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.tools.StorageTool;
import org.apache.kafka.common.metrics.KafkaMetric;
import org.apache.kafka.common.metrics.Metrics;
import org.apache.kafka.common.metrics.MetricsReporter;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.Utils;

/** One run of a broker or controller: what {@code kafka-server-start.sh} would run. */
public final class KafkaProcess {
    private final KafkaRaftServer server;
    private final Metrics metrics;
    private final List<String> logDirs;

    public KafkaProcess(Properties settings) {
        server = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
        logDirs = Stream.of(settings.getProperty("log.dirs").split(",", -1))
                .map(String::strip)
                .toList();
        metrics = (Metrics) Reflection.read(server, "metrics");
    }

    /** Throws what Kafka throws for settings that it would not start with. */
    public static void validate(Properties settings) {
        KafkaConfig config = KafkaConfig.fromProps(settings, false);
        // Kafka loads these so early in its start that its own clean-up then fails, hides the cause and leaves threads.
        for (String reporter : config.getList("metric.reporters")) {
            try {
                var unused = Class.forName(reporter, false, Utils.getContextOrKafkaClassLoader())
                        .asSubclass(MetricsReporter.class);
            } catch (ClassNotFoundException | ClassCastException e) {
                throw new IllegalArgumentException(
                        "metric.reporters names " + reporter + ", which is no MetricsReporter on the class path.", e);
            }
        }
    }

    /** Does what {@code kafka-storage.sh format} does. Storage that is already formatted is left alone. */
    public static void format(Path settingsFile, String clusterId, String... options) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        String[] args = Stream.concat(
                        Stream.of(
                                "format",
                                "--config",
                                settingsFile.toString(),
                                "--cluster-id=" + clusterId,
                                "--ignore-formatted"),
                        Stream.of(options))
                .toArray(String[]::new);
        if (StorageTool.execute(args, new PrintStream(said, true, UTF_8)) != 0) {
            throw new IllegalStateException("Formatting its storage failed: " + said.toString(UTF_8));
        }
    }

    /** Returns once the node serves requests. */
    public void start() {
        server.startup();
    }

    /** Returns once the node has stopped. */
    public void stop() {
        ReaperWaker woken = new ReaperWaker();
        try (woken) {
            server.shutdown();
            server.awaitShutdown();
        }
        Gauges.forgetLogDirs(logDirs);
    }

    /** Makes {@link #stop} leave without asking the controller to move this broker's leaderships first. */
    public void skipControlledShutdown() {
        scala.Option<?> broker = (scala.Option<?>) Reflection.read(server, "broker");
        if (broker.isDefined()) {
            // The broker's config is another object than the one that the server was given.
            Object config = Reflection.call(broker.get(), "config");
            Reflection.write(KafkaConfig.class, config, "controlledShutdownEnable", false);
        }
    }

    /** On a broker: its requests to change an ISR. */
    public IsrRequests isrRequests() {
        return new IsrRequests(broker());
    }

    /** On a broker: whether a broker with this id is registered. */
    public boolean knowsBroker(int id) {
        Object image = Reflection.call(Reflection.call(broker(), "metadataCache"), "currentImage");
        return ((Map<?, ?>) Reflection.call(Reflection.call(image, "cluster"), "brokers")).containsKey(id);
    }

    private Object broker() {
        return ((scala.Option<?>) Reflection.read(server, "broker")).get();
    }

    /** On a controller: the offset of the last committed metadata record. */
    public long committedOffset() {
        return gauge("raft-metrics", "high-watermark") - 1;
    }

    /** On a broker: the offset of the last metadata record that it has acted on. */
    public long appliedOffset() {
        return gauge("broker-metadata-metrics", "last-applied-record-offset");
    }

    private long gauge(String group, String name) {
        KafkaMetric metric = metrics.metric(metrics.metricName(name, group));
        if (metric == null) {
            throw new IllegalStateException("Kafka " + KafkaJars.version() + " reports no " + group + ":" + name + ".");
        }
        return ((Number) metric.metricValue()).longValue();
    }
}
