package org.partitionlab.rehearsal.internal.upgrade;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
final class MixedCluster implements Cluster, AutoCloseable {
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

    @Override
    public synchronized void prepare(Setup setup) {
        setup.features().forEach((feature, level) -> formatOptions.add("--feature=" + feature + "=" + level));
        addNode(Node.CONTROLLER, setup.pinned(), new TreeMap<>(setup.of(Part.CONTROLLER)));
        Map<String, String> shared = new TreeMap<>(setup.of(Part.BROKERS));
        BROKERS.forEach(id -> addNode(new Node(id), setup.pinned(), shared));
    }

    private void addNode(Node node, Map<String, String> lab, Map<String, String> own) {
        Port port = Port.any().orElseThrow(() -> new LabException("No port is free on " + Port.HOST + "."));
        ports.add(port);
        String logDirs = folder().resolve("node-" + node.id()).toString();
        nodes.add(new MixedNode(
                node,
                NODES_LIMIT,
                lab,
                own,
                Wiring.of(node.id(), port, new TreeMap<>(Map.of(Wiring.CONTROLLER_ID, ports.get(0))), logDirs)));
    }

    Path folder() {
        return folder.path();
    }

    @Override
    public List<MixedNode> nodes() {
        return List.copyOf(nodes);
    }

    @Override
    public synchronized String servers() {
        return ports.stream().skip(1).map(Port::address).collect(joining(","));
    }

    @Override
    public synchronized Admin admin() {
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

    @Override
    public synchronized void begin(MixedNode node, ReleaseApi release) throws InterruptedException {
        requireOpen();
        node.begin(release, clusterId, formatOptions);
    }

    @Override
    public boolean awaitWhole() {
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
