package org.partitionlab.rehearsal.internal.upgrade;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConfigEntry.ConfigSource;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.ReleaseClients;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.rehearsal.internal.bridge.TrafficCheck;
import org.partitionlab.rehearsal.internal.program.Contract;
import org.partitionlab.rehearsal.internal.program.Trial;
import org.partitionlab.rehearsal.internal.run.Stages;

/**
 * A cluster in memory that behaves as Kafka does between 3.9.2 and 4.4.0. {@link Traps} holds it and the real releases
 * to the same findings. Its open fields add the faults that no healthy release can be made to show.
 */
final class ModelKafka implements Cluster {
    static final String ELR = "eligible.leader.replicas.version";
    static final Map<String, Short> HIGHEST = Map.of(FeatureSteps.METADATA, (short) 33, ELR, (short) 1);

    private static final String MIN_ISR = "min.insync.replicas";
    private static final String AFTER_MAX = "message.timestamp.after.max.ms";
    private static final Map<String, String> OLD_DEFAULTS =
            Map.of(MIN_ISR, "1", "retention.ms", "604800000", AFTER_MAX, "" + Long.MAX_VALUE);

    final ReleaseApi from = new ModelRelease(this, true);
    final ReleaseApi to = new ModelRelease(this, false);
    final Map<String, Map<String, String>> topics = new TreeMap<>();
    final Map<String, Short> levels = new HashMap<>(Map.of(FeatureSteps.METADATA, (short) 21));
    final Map<String, String> forAllBrokers = new HashMap<>();
    final Map<String, String> newDefaults = new HashMap<>(Map.of(AFTER_MAX, "3600000"));
    final Set<String> lockedFeatures = new HashSet<>();

    Function<RolledNode, Optional<String>> startFault = node -> Optional.empty();
    Supplier<Optional<String>> describeFault = Optional::empty;
    Predicate<String> unwritable = topic -> false;
    Supplier<TrafficCheck> traffic = () -> new TrafficCheck(10, true, 0, 0, 0, Map.of(), Map.of());
    BooleanSupplier inSync = () -> true;
    BooleanSupplier stopHangs = () -> false;
    boolean metadataGoesDown;

    /** In each stage whose title starts with one of these, Kafka halts broker 2 once. */
    final Set<String> haltsIn = new HashSet<>();

    private final Set<RolledNode> halted = new HashSet<>();
    private List<RolledNode> nodes = List.of();
    private String stage = "";

    record Effective(String brokerKey, String value, ConfigSource source) {}

    UpgradeReport rehearse(UserCluster user) throws Exception {
        return new Rehearsal(from, to, user, null, line -> {
                    stage = line.startsWith("[") ? line.substring(line.indexOf(' ') + 1) : stage;
                })
                .runOn(this);
    }

    boolean isIn(String title) {
        return stage.startsWith(title);
    }

    @Override
    public Optional<String> open(Setup setup, ReleaseApi release) {
        nodes = RolledNode.all(setup, release);
        return nodes.stream().flatMap(node -> start(node).stream()).findFirst();
    }

    @Override
    public List<RolledNode> nodes() {
        return nodes;
    }

    @Override
    public Map<String, Object> connection() {
        return Map.of();
    }

    @Override
    public Admin admin() {
        return new ModelAdmin(this).asAdmin();
    }

    @Override
    public Optional<String> tryToStop(RolledNode node) {
        return Optional.of("It hangs.").filter(words -> stopHangs.getAsBoolean());
    }

    @Override
    public Optional<String> halt(RolledNode node) {
        return Optional.of("").filter(words -> halted.contains(node));
    }

    @Override
    public Trial trial(Contract contract, Stages stages) {
        throw new UnsupportedOperationException("No program can connect to a model.");
    }

    private RolledNode controller() {
        return controllers().get(0);
    }

    @Override
    public boolean awaitWhole() {
        if (haltsIn.removeIf(this::isIn)) {
            halted.add(brokers().get(1));
        }
        return inSync.getAsBoolean();
    }

    @Override
    public Optional<String> start(RolledNode node) {
        ModelRelease release = (ModelRelease) node.release();
        halted.remove(node);
        Optional<String> fault = startFault.apply(node);
        if (release.old() && levels.get(FeatureSteps.METADATA) > 21) {
            fault = Optional.of("No MetadataVersion with feature level 33");
        } else if (fault.isEmpty() && !node.id().isController()) {
            fault = topics.values().stream()
                    .flatMap(settings -> refusal(release, settings).stream())
                    .findFirst()
                    .map(words -> "Error starting LogManager (" + words + ")");
        }
        return fault;
    }

    private static Optional<String> refusal(ReleaseApi release, Map<String, String> topic) {
        return topic.entrySet().stream()
                .flatMap(own -> release.refusal(SettingKind.TOPIC, own.getKey(), own.getValue()).stream())
                .findFirst();
    }

    /** A null value deletes its key. The controller validates a topic's settings as a whole. */
    Optional<String> alter(ConfigResource owner, Map<String, String> values) {
        if (owner.type() == ConfigResource.Type.TOPIC) {
            Map<String, String> settings = new HashMap<>(topics.get(owner.name()));
            settings.putAll(values);
            settings.values().removeIf(Objects::isNull);
            Optional<String> refusal = refusal(controller().release(), settings);
            if (refusal.isEmpty()) {
                topics.put(owner.name(), settings);
            }
            return refusal;
        } else if (owner.isDefault()) {
            forAllBrokers.putAll(values);
        } else if (values.containsKey(MIN_ISR) && levels.getOrDefault(ELR, (short) 0) > 0) {
            return Optional.of("Broker-level min.insync.replicas cannot be altered while ELR is enabled.");
        }
        return Optional.empty();
    }

    Optional<String> setFeature(String name, short level) {
        boolean lowersMetadata = name.equals(FeatureSteps.METADATA) && level < levels.get(name);
        if (lockedFeatures.contains(name) || (lowersMetadata && !metadataGoesDown)) {
            return Optional.of("Invalid update version " + level + " for feature " + name + ".");
        }
        levels.put(name, level);
        if (name.equals(ELR)) {
            forAllBrokers.putIfAbsent(MIN_ISR, controller().own().getOrDefault(MIN_ISR, "1"));
        }
        return Optional.empty();
    }

    Map<String, Effective> effective(ConfigResource owner) {
        RolledNode broker = brokers().get(0);
        boolean isTopic = owner.type() == ConfigResource.Type.TOPIC;
        Map<String, Effective> all = new HashMap<>();
        OLD_DEFAULTS.forEach((key, old) -> {
            String name = to.inheritance().get(key).get(0);
            String usual = broker.release().equals(to) ? newDefaults.getOrDefault(key, old) : old;
            Effective value = new Effective(name, usual, ConfigSource.DEFAULT_CONFIG);
            if (isTopic && topics.get(owner.name()).containsKey(key)) {
                value = new Effective(key, topics.get(owner.name()).get(key), ConfigSource.DYNAMIC_TOPIC_CONFIG);
            } else if (forAllBrokers.containsKey(name)) {
                value = new Effective(name, forAllBrokers.get(name), ConfigSource.DYNAMIC_DEFAULT_BROKER_CONFIG);
            } else if (broker.own().containsKey(name)) {
                value = new Effective(name, broker.own().get(name), ConfigSource.STATIC_BROKER_CONFIG);
            }
            all.put(isTopic ? key : name, value);
        });
        return all;
    }

    ReleaseClients clients() {
        return new ReleaseClients() {
            @Override
            public TrafficCheck check() {
                return traffic.get();
            }

            @Override
            public Map<String, String> writeAndRead(List<String> names) {
                Map<String, String> errors = new HashMap<>();
                names.stream().filter(unwritable).forEach(name -> errors.put(name, "The record was refused."));
                return errors;
            }

            @Override
            public void close() {}
        };
    }
}
