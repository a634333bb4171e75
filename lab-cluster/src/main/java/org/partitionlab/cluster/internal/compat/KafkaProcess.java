package org.partitionlab.cluster.internal.compat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.tools.StorageTool;
import org.apache.kafka.common.metrics.KafkaMetric;
import org.apache.kafka.common.metrics.Metrics;
import org.apache.kafka.common.metrics.MetricsReporter;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.Utils;
import org.partitionlab.cluster.internal.bridge.RunningNode;
import org.partitionlab.support.internal.Reply;

/** One run of a broker or controller: what {@code kafka-server-start.sh} would run. */
public final class KafkaProcess implements RunningNode {
    private static final Duration RAFT_ENDS = Duration.ofSeconds(2);

    private final KafkaRaftServer server;
    private final boolean hasPeers;
    private final Metrics metrics;
    private final List<String> logDirs;

    public KafkaProcess(Map<String, String> settings) {
        server = new KafkaRaftServer(KafkaConfig.fromProps(properties(settings), false), Time.SYSTEM);
        logDirs = logDirsIn(settings);
        hasPeers = settings.getOrDefault(
                        "controller.quorum.voters", settings.getOrDefault("controller.quorum.bootstrap.servers", ""))
                .contains(",");
        metrics = (Metrics) Reflection.read(server, "metrics");
    }

    public static List<String> logDirsIn(Map<String, String> settings) {
        return Stream.of(requireNonNull(settings.get("log.dirs")).split(",", -1))
                .map(String::strip)
                .toList();
    }

    /** Throws what Kafka throws for settings that it would not start with. */
    public static void validate(Map<String, String> settings) {
        KafkaConfig config = KafkaConfig.fromProps(properties(settings), false);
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

    public static Path write(Map<String, String> settings, Path file) throws IOException {
        // A stream, not a writer: Kafka reads the file as Latin-1, and only a stream escapes other letters.
        try (OutputStream out = Files.newOutputStream(file)) {
            properties(settings).store(out, null);
        }
        return file;
    }

    /** Does what {@code kafka-storage.sh format} does. Formatted storage is left alone. */
    public static void format(Path file, String clusterId, List<String> options) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        Stream<String> command =
                Stream.of("format", "--config", file.toString(), "--cluster-id=" + clusterId, "--ignore-formatted");
        String[] args = Stream.concat(command, options.stream()).toArray(String[]::new);
        if (StorageTool.execute(args, new PrintStream(said, true, UTF_8)) != 0) {
            throw new IllegalStateException("Formatting its storage failed: " + said.toString(UTF_8));
        }
    }

    private static Properties properties(Map<String, String> settings) {
        Properties properties = new Properties();
        properties.putAll(settings);
        return properties;
    }

    /** Returns once the node serves requests. */
    public void start() {
        server.startup();
        askForProducerIds();
    }

    /**
     * A broker asks the controller for its first producer ids only when a producer wants one, and tells that to come
     * back later. So each first producer would pause for 100 ms or more.
     */
    private void askForProducerIds() {
        if (((scala.Option<?>) Reflection.read(server, "broker")).isDefined()) {
            try {
                Object manager =
                        Reflection.read(Reflection.call(broker(), "transactionCoordinator"), "producerIdManager");
                manager.getClass().getMethod("generateProducerId").invoke(manager);
            } catch (ReflectiveOperationException | IllegalStateException noneYet) {
                // That is the refusal which the first producer is spared. If Kafka has changed, it only costs time.
            }
        }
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

    /**
     * Makes {@link #stop} leave without a word. A broker does not ask the controller to move its leaderships, and a
     * controller does not resign.
     */
    public void skipControlledShutdown() throws InterruptedException {
        scala.Option<?> broker = (scala.Option<?>) Reflection.read(server, "broker");
        if (broker.isDefined()) {
            // The broker's config is another object than the one that the server was given.
            Object config = Reflection.call(broker.get(), "config");
            Reflection.write(KafkaConfig.class, config, "controlledShutdownEnable", false);
        } else if (hasPeers) {
            Object raft = Reflection.call(Reflection.read(server, "sharedServer"), "raftManager");
            if (raft != null) {
                Object client = Reflection.call(raft, "client");
                // With no time for a graceful end, Raft's thread ends before its next turn.
                Object ended = Reflection.attempt(
                        () -> client.getClass().getMethod("shutdown", int.class).invoke(client, 0));
                Reply.within(RAFT_ENDS, (Future<?>) ended);
            }
        }
    }

    @Override
    public boolean tryHoldIsrChanges() {
        return new IsrRequests(broker()).tryHold();
    }

    @Override
    public void releaseIsrChanges() {
        new IsrRequests(broker()).release();
    }

    @Override
    public boolean knowsBroker(int id) {
        Object image = Reflection.call(Reflection.call(broker(), "metadataCache"), "currentImage");
        return ((Map<?, ?>) Reflection.call(Reflection.call(image, "cluster"), "brokers")).containsKey(id);
    }

    private Object broker() {
        return ((scala.Option<?>) Reflection.read(server, "broker")).get();
    }

    @Override
    public long committedOffset() {
        return gauge("raft-metrics", "high-watermark") - 1;
    }

    @Override
    public long appliedOffset() {
        return gauge("broker-metadata-metrics", "last-applied-record-offset");
    }

    @Override
    public RaftView raftView() {
        long epoch = gauge("raft-metrics", "current-epoch");
        String state = metric("raft-metrics", "current-state").toString();
        return new RaftView(
                state.equals("leader") && committedOffset() >= 0,
                epoch,
                state.matches("leader|follower|candidate|prospective.*"));
    }

    private long gauge(String group, String name) {
        return ((Number) metric(group, name)).longValue();
    }

    private Object metric(String group, String name) {
        KafkaMetric metric = metrics.metric(metrics.metricName(name, group));
        if (metric == null) {
            throw new IllegalStateException("Kafka " + KafkaJars.version() + " reports no " + group + ":" + name + ".");
        }
        return metric.metricValue();
    }
}
