package org.partitionlab.cluster;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.admin.Admin;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.compat.KafkaJars;
import org.partitionlab.cluster.internal.terminal.WorkingFolder;
import org.partitionlab.layout.Layout;

/**
 * Real Apache Kafka in KRaft mode, inside this JVM: controllers, and brokers numbered from 1, on loopback only.
 *
 * <pre>{@code
 * try (LabCluster cluster = LabCluster.builder().brokers(3).start()) {
 *     cluster.terminal().run("kafka-topics.sh --create --topic orders --partitions 3").orThrow();
 *     System.out.println(cluster.layout().grid());
 * }
 * }</pre>
 *
 * <p>A call returns once every running broker that hears the active controller shows its effect. One that needs a
 * quorum says so if there is none. If Kafka halts a node, the JVM lives on, and each later call throws a
 * {@link LabClusterException} that names the node. With JUnit, see {@link EmbeddedCluster}.
 */
public final class LabCluster implements AutoCloseable {
    private final DataFolder data;
    private final Nodes nodes;
    private final ClientListener listener;
    private final SharedAdmin admin;
    private final Terminal terminal;
    private final AtomicBoolean closed = new AtomicBoolean();
    private final History history;
    private final BrokerChanges brokers;

    LabCluster(DataFolder data, Nodes nodes, ClientListener listener) {
        this.listener = listener;
        this.data = data;
        this.nodes = nodes;
        terminal = new Terminal(
                new WorkingFolder(data.folder("terminal")), () -> open().forTerminal(), this::awaitMetadata, null);
        admin = new SharedAdmin(plaintextServers(), new AdminGate(this::open));
        history = new History(nodes);
        brokers = new BrokerChanges(this, admin);
    }

    /** A builder for a cluster of three brokers with Kafka's default behaviour. */
    public static Builder builder() {
        return new Builder();
    }

    /** The version of Kafka that is on the class path. */
    public static String kafkaVersion() {
        return KafkaJars.version();
    }

    /** The value for a client's {@code bootstrap.servers}: every broker, running or not. Addresses never change. */
    public String bootstrapServers() {
        return open().addresses(NodePorts::clients);
    }

    /** The same for the listener that has no {@link Security}, and on which anyone may do anything. */
    public String plaintextServers() {
        return open().addresses(NodePorts::own);
    }

    /** The address, protocol and certificate that a client needs, without a login. The map is yours to add to. */
    public Map<String, Object> clientSettings() {
        return listener.clientSettings(bootstrapServers());
    }

    /** The same, with the login of one of the {@link Security}'s users, by PLAIN. */
    public Map<String, Object> clientSettings(String user) {
        return clientSettings(user, Security.Mechanism.PLAIN);
    }

    /** The same, by this mechanism. */
    public Map<String, Object> clientSettings(String user, Security.Mechanism mechanism) {
        return listener.clientSettings(bootstrapServers(), user, mechanism);
    }

    /** One broker's address, as {@code host:port}. */
    public String brokerAddress(int id) {
        return open().broker(id).ports().clients().address();
    }

    /** The controllers' addresses, as {@code --bootstrap-controller} takes them. */
    public String controllerAddress() {
        return open().controllerAddresses();
    }

    /** Stops, crashes and starts the controllers, and tells which is active. */
    public Controllers controllers() {
        return new Controllers(this::open, this::admin);
    }

    /** A broker or a controller, to restart it on another release or with other settings. */
    public ClusterNode node(int id) {
        return new ClusterNode(this, id);
    }

    /** Cuts, delays and heals links. Only a cluster that was started with {@link Builder#network()} can. */
    public Network network() {
        return new Network(this::open, listener.encrypts());
    }

    /** Every broker's id, running or not, in ascending order. */
    public List<Integer> brokerIds() {
        return open().brokers().stream().map(Node::id).toList();
    }

    /** Whether a broker is running. */
    public boolean isRunning(int id) {
        return open().broker(id).running().isPresent();
    }

    /** An Admin client that sees its own changes at once. The cluster owns it: closing it does nothing. */
    public Admin admin() {
        open();
        return admin.client();
    }

    /** Kafka's own command-line tools, aimed at this cluster. */
    public Terminal terminal() {
        open();
        return terminal;
    }

    /** Every broker and partition now, as the active controller has them, with the disks, controllers and faults. */
    public Layout layout() {
        return LayoutSource.read(open(), this::admin, history);
    }

    /**
     * Every state that the cluster has gone through, oldest first, whoever caused it. The last is the present one. It
     * is read from the controllers' committed log, so even a state that lasted for a millisecond is there. It holds no
     * records and no committed offsets. Where the controller has trimmed its log, by default after a week, it goes on
     * from a snapshot: see {@link ClusterMoment#followsGap()}.
     */
    public List<ClusterMoment> history() {
        open();
        return history.all();
    }

    /**
     * Until the result is closed, the brokers that are running now add no replica to an ISR, and remove none. Records
     * are still copied. So a reassignment stays in flight, and a restarted broker stays out of sync, for as long as a
     * test needs. One hold can be open at a time.
     */
    public IsrHold holdIsrChanges() {
        return new IsrHold(open().running());
    }

    /** Starts one more broker, and returns its id: the highest so far, plus one. No replica moves to it. */
    public int addBroker() {
        return addBroker(Map.of());
    }

    /**
     * Starts one more broker with settings of its own, which may include a free {@code node.id}. Returns its id.
     *
     * @throws LabClusterException if it cannot start; the cluster is then as it was
     */
    public int addBroker(Map<String, String> settings) {
        return brokers.add(settings);
    }

    /**
     * Stops a broker cleanly. On return, its leaderships have moved where they can, and it has left each ISR that has
     * another member.
     */
    public void stopBroker(int id) {
        brokers.stop(id);
    }

    /**
     * Stops a broker without a word to the controller, which finds out when {@code broker.session.timeout.ms} has
     * passed. It returns then, with the new leaders in place. The broker's next start is an unclean one.
     *
     * <p>Unlike a power cut, this loses nothing that the broker had written: its files are closed whole.
     */
    public void crashBroker(int id) {
        brokers.crash(id);
    }

    /**
     * Takes a broker away for good: stops it cleanly if it runs, unregisters it, and deletes its files. Replicas that
     * are still assigned to it stay so, and are out of sync from then on. Its id is not given out again.
     */
    public void removeBroker(int id) {
        brokers.remove(id);
    }

    /** Starts a stopped broker, on the same port and with the same data. Its replicas may still be catching up. */
    public void startBroker(int id) {
        brokers.start(id);
    }

    /** The {@code server.properties} that a broker starts with, sorted by key. */
    public Map<String, String> brokerSettings(int id) {
        return open().broker(id).settings();
    }

    /** The {@code server.properties} that the first controller starts with, sorted by key. */
    public Map<String, String> controllerSettings() {
        return open().quorum().members().get(0).settings();
    }

    /**
     * Returns once every running broker shows all changes made so far. The terminal and {@link #admin()} do this by
     * themselves; call it after a change through a client of your own.
     */
    public void awaitMetadata() {
        open().awaitMetadata();
    }

    /**
     * Returns once no reassignment is in flight, between brokers or between one broker's disks.
     *
     * @throws LabClusterException after a minute, naming the partitions that are still moving
     */
    public void awaitReassignments() {
        ClusterWaits.noReassignments(this);
    }

    /**
     * Returns once every replica on a running broker is in its partition's ISR, as after a restart.
     *
     * @throws LabClusterException after a minute, naming the partitions that lag
     */
    public void awaitInSync() {
        ClusterWaits.inSync(this);
    }

    /**
     * Stops every node and deletes the cluster's files, unless they are in a data directory of yours. A second call
     * does nothing.
     *
     * @throws LabClusterException after cleaning up, if Kafka halted a node while the cluster was in use
     */
    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            CleanUp.run(
                    List.of(nodes::checkHealth, admin::disconnect, nodes::close, nodes.wires()::close, data::close));
        }
    }

    boolean isOpen() {
        return !closed.get();
    }

    Path folder() {
        return data.root();
    }

    void keepData() {
        data.keep();
    }

    Nodes open() {
        if (closed.get()) {
            throw new LabClusterException("The cluster is closed.");
        }
        return nodes;
    }

    /** Describes a cluster. Settings use the keys of {@code server.properties}; a node's own win over those for all. */
    public static final class Builder {
        private static final int MOST_BROKERS = 32;

        private final Map<String, String> forAll = new HashMap<>();
        private final Map<String, String> forController = new HashMap<>();
        private final Map<Integer, Map<String, String>> forBroker = new HashMap<>();
        private final Map<String, Integer> features = new HashMap<>();
        private String release = LabCluster.kafkaVersion();
        private int brokers = 3;
        private Topology topology = Topology.PLAIN;
        private Security security = Security.NONE;
        private OptionalInt firstPort = OptionalInt.empty();
        private @Nullable Path dataDirectory;

        private Builder() {}

        /** How many brokers to start with, from 1 to 32. */
        public Builder brokers(int count) {
            if (count < 1 || count > MOST_BROKERS) {
                throw new IllegalArgumentException(
                        "A cluster starts with 1 to " + MOST_BROKERS + " brokers, not " + count + ".");
            }
            brokers = count;
            return this;
        }

        /** How many controllers: 1, 3 or 5. An earlier cluster in the data directory keeps its own number. */
        public Builder controllers(int count) {
            topology = topology.withControllers(count);
            return this;
        }

        /** Keeps the voters in the metadata log, so that {@link Controllers#replace} works. */
        public Builder dynamicQuorum() {
            topology = topology.withDynamicQuorum();
            return this;
        }

        /** Passes all connections through a relay, so that {@link LabCluster#network()} can make them fail. */
        public Builder network() {
            topology = topology.withNetwork();
            return this;
        }

        /** The nodes' release: a version from 3.9 on, which Maven fetches, or the folder of an unpacked Kafka. */
        public Builder kafkaVersion(String versionOrFolder) {
            release = requireNonNull(versionOrFolder);
            return this;
        }

        /** The level at which a new cluster has a feature, such as {@code metadata.version}. */
        public Builder feature(String name, int level) {
            features.put(requireNonNull(name), level);
            return this;
        }

        /** Gives broker 1 this port, broker 2 the next, and so on. A port that is in use fails the start. */
        public Builder firstPort(int port) {
            firstPort = OptionalInt.of(port);
            return this;
        }

        /**
         * Keeps the cluster's data in this directory, which must be new, empty, or that of an earlier lab cluster. An
         * earlier cluster comes back with its topics and its brokers, however many {@link #brokers} asks for.
         */
        public Builder dataDirectory(Path directory) {
            dataDirectory = requireNonNull(directory);
            return this;
        }

        /** The racks of brokers 1, 2 and so on. There is then one broker for each entry. */
        public Builder racks(String... racks) {
            brokers(racks.length);
            for (int id = 1; id <= racks.length; id++) {
                brokerSetting(id, "broker.rack", racks[id - 1]);
            }
            return this;
        }

        /** Asks clients for a login or TLS, or checks their ACLs. */
        public Builder security(Security wanted) {
            security = requireNonNull(wanted);
            return this;
        }

        /** A setting for every controller and broker, also those added later. */
        public Builder setting(String key, String value) {
            return put(forAll, key, value);
        }

        /** A setting for the controllers alone. */
        public Builder controllerSetting(String key, String value) {
            return put(forController, key, value);
        }

        /** A setting for one of the brokers that the cluster starts with. */
        public Builder brokerSetting(int id, String key, String value) {
            return put(forBroker.computeIfAbsent(id, unused -> new HashMap<>()), key, value);
        }

        /**
         * Starts the cluster, and returns once every broker serves requests and knows of the others.
         *
         * @throws LabClusterException if it cannot start; nothing is then left running or on disk
         */
        public LabCluster start() {
            return new ClusterRecipe(
                            brokers,
                            topology,
                            release,
                            features,
                            forAll,
                            forController,
                            forBroker,
                            security,
                            firstPort,
                            dataDirectory)
                    .start();
        }

        private Builder put(Map<String, String> settings, String key, String value) {
            settings.put(requireNonNull(key, "key"), requireNonNull(value, () -> "The value of " + key + " is null."));
            return this;
        }
    }
}
