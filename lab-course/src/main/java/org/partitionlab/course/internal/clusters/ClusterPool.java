package org.partitionlab.course.internal.clusters;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.common.config.ConfigResource;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.InternalTopics;

/**
 * Hands out clusters with no topics. Starting one takes longer than most tasks do, so a used cluster is emptied and
 * handed out again, provided that topics are all that was changed on it.
 */
public final class ClusterPool {
    /** Five minutes after its start, Kafka runs a preferred election by itself. No task should meet that. */
    private static final Duration OLDEST_REUSED = Duration.ofMinutes(2);

    private static final List<CompletableFuture<?>> CLOSING = new ArrayList<>();
    private static @Nullable Lease idle;

    private ClusterPool() {}

    public record Shape(int brokers, int controllers, boolean dynamicQuorum, boolean network, List<String> settings) {
        public Shape(int brokers, List<String> settings) {
            this(brokers, 1, false, false, settings);
        }

        public Shape withSettings(List<String> others) {
            return new Shape(brokers, controllers, dynamicQuorum, network, others);
        }

        public LabCluster.Builder builder() {
            LabCluster.Builder builder = LabCluster.builder().brokers(brokers).controllers(controllers);
            if (dynamicQuorum) {
                builder.dynamicQuorum();
            }
            if (network) {
                builder.network();
            }
            byKey().forEach(builder::setting);
            return builder;
        }

        /** A later setting wins. */
        public Map<String, String> byKey() {
            Map<String, String> all = new HashMap<>();
            for (String setting : settings) {
                String[] parts = setting.split("=", 2);
                if (parts.length != 2) {
                    throw new IllegalArgumentException("Write the setting \"" + setting + "\" as key=value.");
                }
                all.put(parts[0], parts[1]);
            }
            return all;
        }
    }

    /** A cluster with no shape was made to order, and is used once. */
    public record Lease(LabCluster cluster, @Nullable Shape shape, Instant started) {
        public static Lease once(LabCluster cluster) {
            return new Lease(cluster, null, Instant.now());
        }
    }

    public static synchronized Lease take(Shape shape) {
        Lease used = idle;
        idle = null;
        if (used != null) {
            if (shape.equals(used.shape()) && emptied(used, shape)) {
                return used;
            }
            discard(used);
        }
        return new Lease(shape.builder().start(), shape, Instant.now());
    }

    public static synchronized void giveBack(Lease lease) {
        if (lease.shape() == null || idle != null) {
            discard(lease);
        } else {
            idle = lease;
        }
    }

    /** Empties or starts a cluster in the background, so that the next {@link #take} need not. */
    public static void prepare(Shape shape) {
        Thread thread = new Thread(
                () -> {
                    synchronized (ClusterPool.class) {
                        try {
                            giveBack(take(shape));
                        } catch (LabClusterException e) {
                            KafkaLog.note(e);
                        }
                    }
                },
                "lab-prepare");
        thread.start();
    }

    /** Closes in the background, while the next task starts. */
    public static synchronized void discard(Lease lease) {
        CLOSING.removeIf(CompletableFuture::isDone);
        CLOSING.add(CompletableFuture.runAsync(lease.cluster()::close, work -> new Thread(work, "lab-close").start())
                .exceptionally(KafkaLog::note));
    }

    public static synchronized void closeAll() {
        if (idle != null) {
            discard(idle);
            idle = null;
        }
        CLOSING.forEach(CompletableFuture::join);
    }

    private static boolean emptied(Lease lease, Shape shape) {
        if (Instant.now().isAfter(lease.started().plus(OLDEST_REUSED))) {
            return false;
        }
        try {
            LabCluster cluster = lease.cluster();
            List<Integer> controllers = cluster.controllers().ids();
            if (!controllers.stream().allMatch(cluster.controllers()::isRunning)
                    || !cluster.controllers().voters().equals(controllers)
                    || !cluster.network().faults().isEmpty()) {
                return false;
            }
            Layout layout = cluster.layout();
            if (!onlyTopicsChanged(shape, layout, cluster.history())) {
                return false;
            }
            TopicRemoval.delete(cluster, layout.topics());
            Folders.fresh(cluster.terminal().folder());
            cluster.awaitMetadata();
            return true;
        } catch (RuntimeException | IOException e) {
            KafkaLog.note(e);
            return false;
        }
    }

    static boolean onlyTopicsChanged(Shape shape, Layout now, List<ClusterMoment> history) {
        // From 4.1 on, a new cluster already has this as a dynamic default.
        Map<String, String> usual = Map.of("min.insync.replicas", "1");
        ClusterMoment last = history.get(history.size() - 1);
        // The first brokers register once the features are set.
        ClusterMoment fresh = history.stream()
                .filter(moment -> !moment.layout().brokers().isEmpty())
                .findFirst()
                .orElse(last);
        return now.brokers().size() == shape.brokers()
                && last.quotas().isEmpty()
                && last.acls().isEmpty()
                && last.credentials().equals(fresh.credentials())
                && last.features().equals(fresh.features())
                && now.brokers().stream().allMatch(Broker::live)
                && now.topics().stream().noneMatch(InternalTopics::includes)
                && now.partitions().stream().noneMatch(Partition::moving)
                && last.settings().entrySet().stream()
                        .allMatch(own -> own.getKey().type() == ConfigResource.Type.TOPIC
                                || own.getValue().equals(usual))
                && !TopicRemoval.leftSettings(history);
    }
}
