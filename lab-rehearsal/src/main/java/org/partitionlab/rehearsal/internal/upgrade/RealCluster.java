package org.partitionlab.rehearsal.internal.upgrade;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.Admin;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.ClusterNode;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.program.Contract;
import org.partitionlab.rehearsal.internal.program.Trial;
import org.partitionlab.rehearsal.internal.run.OwnedCluster;
import org.partitionlab.rehearsal.internal.run.Stages;
import org.partitionlab.support.internal.LabException;

/** The rehearsal's cluster as a {@link LabCluster}, whose exceptions it turns into Kafka's own words. */
final class RealCluster implements Cluster, AutoCloseable {

    private final OwnedCluster owned = new OwnedCluster();
    /** The first errors that each node has logged since its last start. */
    private final Map<Node, Set<String>> errors = new HashMap<>();

    private final Map<Node, String> halts = new HashMap<>();
    private final @Nullable Integer port;
    private List<RolledNode> nodes = List.of();
    private @Nullable Setup setup;
    private @Nullable Admin admin;

    /** {@code port} is broker 1's; null for any. */
    RealCluster(@Nullable Integer port) throws IOException {
        this.port = port;
    }

    @Override
    public Trial trial(Contract contract, Stages stages) throws IOException, InterruptedException {
        return new Trial(owned, contract, stages);
    }

    OwnedCluster owned() {
        return owned;
    }

    @Override
    public Optional<String> open(Setup wanted, ReleaseApi release) throws InterruptedException {
        setup = wanted;
        nodes = RolledNode.all(wanted, release);
        LabCluster.Builder builder =
                LabCluster.builder().controllers(Node.CONTROLLERS.size()).kafkaVersion(release.source());
        if (wanted.dynamicQuorum()) {
            builder.dynamicQuorum();
        }
        if (port != null && wanted.security().hasListener()) {
            throw new LabException(
                    "--port cannot be used with settings that have SASL or TLS: your program then connects"
                            + " to a second, plaintext listener. Let it read KAFKA_BOOTSTRAP_SERVERS.");
        } else if (port != null) {
            builder.firstPort(port);
        }
        wanted.features().forEach(builder::feature);
        wanted.pinned().forEach(builder::setting);
        wanted.security().addTo(builder);
        wanted.of(Part.CONTROLLER).forEach(builder::controllerSetting);
        Node.BROKERS.forEach(broker ->
                wanted.of(Part.BROKERS).forEach((key, value) -> builder.brokerSetting(broker.id(), key, value)));
        Set<String> ofAll = new CopyOnWriteArraySet<>();
        nodes.forEach(node -> errors.put(node.id(), ofAll));
        try {
            owned.open(() -> KafkaWords.collecting(ofAll, builder::start));
        } catch (LabClusterException e) {
            return Optional.of(e.getMessage() + (ofAll.isEmpty() ? "" : "\n" + String.join("\n", ofAll)));
        }
        ofAll.clear();
        CannotGoOn.unless("give its clients their ACLs", wanted.security().allowClients(lab()));
        lab().awaitMetadata();
        return Optional.empty();
    }

    private LabCluster lab() throws InterruptedException {
        return owned.cluster();
    }

    @Override
    public List<RolledNode> nodes() {
        return nodes;
    }

    @Override
    public Map<String, Object> connection() {
        return requireNonNull(setup).security().connection(owned.last());
    }

    /** The lab's own would throw once a node has halted, which here is a finding. This one also has to log in. */
    @Override
    public Admin admin() {
        if (admin == null) {
            Map<String, Object> settings = connection();
            settings.putAll(Map.of("reconnect.backoff.max.ms", "200", "retry.backoff.max.ms", "200"));
            admin = Admin.create(settings);
        }
        return admin;
    }

    @Override
    public Optional<String> start(RolledNode node) throws InterruptedException {
        noteHalts();
        halts.remove(node.id());
        ClusterNode real = lab().node(node.id().id());
        Setup given = requireNonNull(setup);
        for (String key : given.of(node.id().part()).keySet()) {
            if (!node.own().containsKey(key)) {
                Optional.ofNullable(given.pinned().get(key))
                        .ifPresentOrElse(value -> real.set(key, value), () -> real.unset(key));
            }
        }
        node.patience().ifPresent(time -> real.set(RolledNode.PATIENCE, Long.toString(time.toMillis())));
        Set<String> logged = new CopyOnWriteArraySet<>();
        errors.put(node.id(), logged);
        try {
            KafkaWords.collecting(logged, () -> {
                real.restartOn(node.release().source());
                return true;
            });
            logged.clear();
            return Optional.empty();
        } catch (LabClusterException e) {
            // If it has started, the exception is about a halt, which the next wait reports.
            noteHalts();
            return real.isRunning() ? Optional.empty() : Optional.of(wordsOf(node, e));
        }
    }

    @Override
    public Optional<String> tryToStop(RolledNode node) throws InterruptedException {
        noteHalts();
        try {
            lab().node(node.id().id()).stop();
            return Optional.empty();
        } catch (LabClusterException e) {
            return noteHalts() ? tryToStop(node) : Optional.of(wordsOf(node, e));
        }
    }

    private String wordsOf(RolledNode node, LabClusterException failure) {
        Set<String> logged = requireNonNull(errors.get(node.id()));
        if (!logged.isEmpty()) {
            return String.join("\n", logged);
        }
        return failure.getCause() == null || failure.getCause() instanceof TimeoutException
                ? String.valueOf(failure.getMessage())
                : KafkaWords.of(failure);
    }

    /** Takes note of the nodes that have halted since, so that the cluster can be used again. Says whether any had. */
    private boolean noteHalts() throws InterruptedException {
        boolean any = false;
        for (RolledNode node : nodes) {
            ClusterNode real = lab().node(node.id().id());
            if (real.isHalted()) {
                real.stop();
                halts.put(node.id(), String.join("\n", requireNonNull(errors.get(node.id()))));
                any = true;
            }
        }
        return any;
    }

    @Override
    public Optional<String> halt(RolledNode node) {
        return Optional.ofNullable(halts.get(node.id()));
    }

    @Override
    public boolean awaitWhole() throws InterruptedException {
        try {
            lab().awaitInSync();
            lab().awaitMetadata();
            return true;
        } catch (LabClusterException e) {
            KafkaLog.note(e);
            return noteHalts() || !halts.isEmpty();
        }
    }

    @Override
    public void close() throws IOException {
        if (admin != null) {
            admin.close(Duration.ZERO);
        }
        owned.close();
    }
}
