package org.partitionlab.rehearsal.internal.upgrade;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.Uuid;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.cluster.internal.node.Port;
import org.partitionlab.cluster.internal.node.Wiring;
import org.partitionlab.layout.Layout;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.LockedFolder;
import org.partitionlab.support.internal.OnExit;
import org.partitionlab.support.internal.Polling;

/** One controller and three brokers in a temporary folder, each of which can run on another release. */
final class MixedCluster implements AutoCloseable {
    static final List<Integer> BROKERS = List.of(1, 2, 3);

    private static final int CONTROLLER = 1000;
    private static final Duration LIMIT = Duration.ofSeconds(60);
    private static final Duration NODES_LIMIT = Duration.ofSeconds(90);

    private final LockedFolder folder = LockedFolder.temporary("partition-lab-upgrade-");
    private final OnExit onExit = new OnExit(this::end);
    private final String clusterId = Uuid.randomUuid().toString();
    private final List<Port> ports = new ArrayList<>();
    private final List<MixedNode> nodes = new CopyOnWriteArrayList<>();
    private final List<String> formatOptions = new ArrayList<>();
    private boolean closed;
    private @Nullable Admin admin;

    MixedCluster() throws IOException {}

    /** Works out the nodes' settings, and starts none yet. */
    synchronized void prepare(Setup setup) {
        setup.features().forEach((feature, level) -> formatOptions.add("--feature=" + feature + "=" + level));
        addNode(CONTROLLER, setup.pinned(), new TreeMap<>(setup.of(Part.CONTROLLER)));
        Map<String, String> shared = new TreeMap<>(setup.of(Part.BROKERS));
        BROKERS.forEach(id -> addNode(id, setup.pinned(), shared));
    }

    private void addNode(int id, Map<String, String> lab, Map<String, String> own) {
        Port port = Port.any().orElseThrow(() -> new LabException("No port is free on " + Port.HOST + "."));
        ports.add(port);
        boolean controller = id == CONTROLLER;
        Map<String, String> wiring = Wiring.of(
                id,
                controller ? "controller" : "broker",
                CONTROLLER + "@" + ports.get(0).address(),
                folder().resolve("node-" + id).toString());
        wiring.put("listeners", (controller ? "CONTROLLER://" : "PLAINTEXT://") + port.address());
        nodes.add(new MixedNode(
                controller ? "the controller" : "broker " + id,
                folder().resolve(id + ".properties"),
                NODES_LIMIT,
                lab,
                own,
                wiring));
    }

    Path folder() {
        return folder.path();
    }

    MixedNode controller() {
        return nodes.get(0);
    }

    List<MixedNode> brokers() {
        return List.copyOf(nodes).subList(1, nodes.size());
    }

    /** The controller first. */
    List<MixedNode> nodes() {
        return List.copyOf(nodes);
    }

    synchronized String servers() {
        return ports.stream().skip(1).map(Port::address).collect(joining(","));
    }

    synchronized Admin admin() {
        if (admin == null) {
            admin = Admin.create(Map.of(
                    "bootstrap.servers", servers(), "reconnect.backoff.max.ms", "200", "retry.backoff.max.ms", "200"));
        }
        return admin;
    }

    /** Throws once a signal has ended the cluster, since what follows from that is no finding. */
    synchronized void requireOpen() throws InterruptedException {
        if (closed) {
            throw new InterruptedException();
        }
    }

    synchronized void begin(MixedNode node, ReleaseApi release) throws IOException, InterruptedException {
        requireOpen();
        node.begin(release, clusterId, formatOptions);
    }

    /** Stops the node if it runs, and starts it on this release. Returns Kafka's words if it does not start. */
    Optional<String> restart(MixedNode node, ReleaseApi release) throws IOException, InterruptedException {
        node.stop();
        begin(node, release);
        return node.awaitStart();
    }

    /** Waits until every broker knows what the controller knows, and every replica is in sync, or a node halts. */
    boolean awaitWhole() {
        return Polling.every(Duration.ofMillis(20))
                .atMost(LIMIT)
                .until(() -> nodes.stream().anyMatch(node -> node.halt().isPresent()) || isWhole());
    }

    private boolean isWhole() {
        try {
            long committed = controller().process().committedOffset();
            return brokers().stream().allMatch(broker -> broker.process().appliedOffset() >= committed)
                    && Layout.read(admin()).partitions().stream()
                            .allMatch(partition -> partition.isr().size()
                                    == partition.replicas().size());
        } catch (RuntimeException notYet) {
            KafkaLog.note(notYet);
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        onExit.cancel();
        end();
    }

    private synchronized void end() throws IOException {
        closed = true;
        if (admin != null) {
            admin.close(Duration.ZERO);
        }
        if (!nodes.isEmpty()) {
            // The controller goes last: brokers talk to it to the end.
            for (List<MixedNode> some : List.of(brokers(), List.of(controller()))) {
                List<? extends Future<?>> stops =
                        some.stream().map(node -> node.beginStop(false)).toList();
                Polling.every(Duration.ofMillis(20))
                        .atMost(LIMIT)
                        .until(() -> stops.stream().allMatch(Future::isDone));
            }
        }
        ports.forEach(Port::close);
        folder.delete();
    }
}
