package org.partitionlab.course.internal.judge;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.compat.EffectiveSettings;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.InternalTopics;

/** Evidence beside the task's permits, and the questions that all rules ask of the two. */
public final class JudgedRun {
    public final Evidence evidence;
    public final Permits permits;
    private final Map<TopicPartition, Partition> found = new TreeMap<>(State.IN_ORDER);

    /** Whose a topic is. */
    public enum Owner {
        /** It was there before the answer, or is one of Kafka's own. */
        FOUND,
        /** The answer made it, and it stays. */
        ADDED,
        /** The answer made it to try something. */
        SCRATCH
    }

    public JudgedRun(Evidence evidence, Permits permits) {
        this.evidence = evidence;
        this.permits = permits;
        Set<String> seen = new HashSet<>();
        for (State state : evidence.states()) {
            for (String topic : state.topics().keySet()) {
                if (ownerOf(topic, state) == Owner.FOUND && seen.add(topic)) {
                    state.partitionsOf(topic).forEach(partition -> found.put(State.nameOf(partition), partition));
                }
            }
        }
    }

    /** Of a topic that this state has. */
    public Owner ownerOf(String topic, State state) {
        if (evidence.given().ownTopics().contains(state.topics().get(topic))) {
            return Owner.SCRATCH;
        }
        if (state.hasSame(topic, evidence.first()) || InternalTopics.includes(topic)) {
            return Owner.FOUND;
        }
        return evidence.ended() && state.hasSame(topic, evidence.last()) ? Owner.ADDED : Owner.SCRATCH;
    }

    public boolean isFound(String topic, State state) {
        return state.topics().containsKey(topic) && ownerOf(topic, state) == Owner.FOUND;
    }

    /** The partitions that are not the answer's own, each as the answer first met it. */
    public Collection<Partition> found() {
        return found.values();
    }

    /** None for a partition that the answer added. */
    public Optional<Partition> asFound(TopicPartition partition, State state) {
        return Optional.ofNullable(found.get(partition)).filter(unused -> isFound(partition.topic(), state));
    }

    /** Each state of a found partition, until its topic is deleted. */
    List<Partition> courseOf(Partition partition) {
        return evidence.states().stream()
                .filter(state -> isFound(partition.topic(), state))
                .flatMap(state -> Stream.ofNullable(state.partitions().get(State.nameOf(partition))))
                .toList();
    }

    /** The brokers and controllers that were started. */
    public Set<Integer> started() {
        Stream<Change> ofStates = IntStream.range(1, evidence.states().size())
                .boxed()
                .flatMap(at -> Change.between(
                        evidence.states().get(at - 1), evidence.states().get(at))
                        .stream());
        Set<Integer> nodes = new TreeSet<>();
        Stream.concat(ofStates, evidence.besides().stream()).forEach(change -> {
            if (change instanceof Change.BrokerStarted broker) {
                nodes.add(broker.broker());
            } else if (change instanceof Change.ControllerStarted controller) {
                nodes.add(controller.controller());
            }
        });
        return nodes;
    }

    /** The permit to reassign a found partition. */
    public Optional<Permits.Permit> leaveToReassign(Partition asFound) {
        return permits.find(Aspect.REPLICAS, asFound.topic(), asFound.number())
                .or(() -> asFound.replicas().stream()
                        .flatMap(broker -> permits.of(Aspect.REPLICAS_ON_BROKER, broker))
                        .findFirst());
    }

    /** How many replicas a found partition is meant to have. */
    public int factorOf(Partition asFound) {
        return permits.find(Aspect.FACTOR, asFound.topic())
                .map(permit -> Integer.valueOf(permit.detail()))
                .orElse(asFound.replicas().size() - asFound.adding().size());
    }

    /** The values that apply where a setting is read: one for each broker that it concerns. */
    public List<String> effective(Setting setting, State state) {
        return effective(setting, state, state.settings().get(setting));
    }

    /** The same, if a topic's own value were this one. */
    List<String> effective(Setting setting, State state, @Nullable String own) {
        Set<Integer> brokers = evidence.first().brokers().keySet();
        if (setting.kind() == Setting.Kind.TOPIC) {
            return brokers.stream()
                    .map(id -> settingsOf(id, state).ofTopic(setting.key(), own))
                    .toList();
        }
        if (setting.kind() != Setting.Kind.BROKER) {
            return List.of(Objects.toString(own, ""));
        }
        return (setting.owner().isEmpty() ? brokers : Set.of(Integer.valueOf(setting.owner())))
                .stream()
                        .map(id -> settingsOf(id, state).ofBroker(setting.key()))
                        .toList();
    }

    EffectiveSettings settingsOf(int broker, State state) {
        return new EffectiveSettings(key -> {
            String own = state.settings().get(Setting.ofBroker(broker, key));
            return own != null
                    ? own
                    : state.settings()
                            .getOrDefault(
                                    Setting.ofAllBrokers(key), fileOf(broker).get(key));
        });
    }

    public Map<String, String> fileOf(int broker) {
        return evidence.given().files().getOrDefault(broker, Map.of());
    }
}
