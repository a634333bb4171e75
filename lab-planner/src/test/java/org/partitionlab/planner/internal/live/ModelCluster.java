package org.partitionlab.planner.internal.live;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Move;

/** Answers requests as Kafka does, as far as an apply can tell. {@link ApplyContractIT} holds it to that. */
final class ModelCluster extends ModelStage implements Cluster {

    /** A copy grows by whole fetches, so under a low throttle it stands still for long. */
    static final long FETCH = 16_384;

    final Set<Integer> cordoned = new HashSet<>();

    /** Topics that the login may not describe. */
    final Set<String> hidden = new HashSet<>();

    /** Requests of which each part fails in this way. */
    final Map<Request, Failure.Kind> refused = new HashMap<>();

    ModelCluster() {
        this(1);
    }

    ModelCluster(int disksOfABroker) {
        super(disksOfABroker);
    }

    @Override
    public String id() {
        return "model";
    }

    @Override
    public String name() {
        return "cluster model at memory";
    }

    @Override
    public List<Broker> runningBrokers() {
        return brokers.values().stream().filter(Broker::live).toList();
    }

    @Override
    public Set<String> topics() {
        return topicIds.keySet().stream()
                .filter(topic -> !hidden.contains(topic))
                .collect(Collectors.toSet());
    }

    @Override
    public Replies<String, Topic> describe(Set<String> topics) {
        return each(Request.DESCRIBE_TOPICS, topics, topic -> {
            requireTopic(topic);
            return new Topic(
                    topicIds.get(topic),
                    shownPartitions.stream()
                            .filter(any -> any.topic().equals(topic))
                            .map(any -> new Partition(
                                    topic, any.number(), any.leader(), any.replicas(), any.isr(), List.of(), List.of()))
                            .toList());
        });
    }

    @Override
    public Map<String, Partition> moving() {
        return partitions.values().stream()
                .filter(Partition::moving)
                .map(any -> new Partition(
                        any.topic(),
                        any.number(),
                        Partition.NO_LEADER,
                        any.replicas(),
                        List.of(),
                        any.adding(),
                        any.removing()))
                .collect(Collectors.toMap(Partition::name, any -> any));
    }

    @Override
    public Replies<Integer, List<Disk>> logDirs(List<Integer> asked) {
        return each(Request.READ_LOG_DIRS, asked, broker -> {
            require(isUp(broker), Failure.Kind.TIMED_OUT, "");
            return disks.of(
                    broker,
                    cordoned.contains(broker),
                    (partition, has) -> partition.isr().contains(broker) ? has : has - has % FETCH);
        });
    }

    @Override
    public Map<DiskWish, Failure> place(List<DiskWish> wishes) {
        return write(Request.PLACE, wishes, wish -> wish, wish -> {
            require(isUp(wish.broker()), Failure.Kind.TIMED_OUT, "");
            require(disks.paths.contains(wish.path()), Failure.Kind.OTHER, "The directory is not found.");
            disks.place(wish);
        });
    }

    @Override
    public Map<Owner, Failure> tryChange(List<Owner.Change> changes) {
        return each(
                        Request.WRITE_THROTTLES,
                        changes.stream().map(Owner.Change::owner).toList(),
                        owner -> {
                            requireOwner(owner);
                            return owner;
                        })
                .errors();
    }

    @Override
    public Replies<Owner, Map<String, String>> settings(List<Owner> owners) {
        return each(Request.READ_SETTINGS, owners, owner -> {
            requireOwner(owner);
            return new TreeMap<>(shownSettings.getOrDefault(owner, Map.of()));
        });
    }

    @Override
    public Map<Owner, Failure> change(List<Owner.Change> changes) {
        return write(Request.WRITE_THROTTLES, changes, Owner.Change::owner, change -> {
            requireOwner(change.owner());
            Map<String, String> own = new TreeMap<>(own(change.owner()));
            change.keys()
                    .forEach(
                            key -> own.compute(key, (unused, was) -> change.to().get(key)));
            require(
                    own.values().stream().allMatch(value -> value.length() <= Short.MAX_VALUE),
                    Failure.Kind.TIMED_OUT,
                    "");
            settings.put(change.owner(), own);
        });
    }

    @Override
    public Map<String, Failure> reassign(List<Move> moves) {
        return alter(Request.REASSIGN, moves, (move, was) -> {
            require(brokers.keySet().containsAll(move.replicas()), Failure.Kind.OTHER, "No such broker is registered.");
            require(Collections.disjoint(cordoned, move.replicas()), Failure.Kind.OTHER, "A broker is cordoned.");
            List<Integer> removing = sortedWithout(was.replicas(), move.replicas());
            List<Integer> both =
                    Stream.concat(move.replicas().stream(), removing.stream()).toList();
            return ended(with(was, both, was.isr(), sortedWithout(move.replicas(), was.replicas()), removing));
        });
    }

    @Override
    public Map<String, Failure> cancel(List<Move> moves) {
        return alter(Request.REASSIGN, moves, (move, was) -> {
            require(was.moving(), Failure.Kind.OTHER, "No partition reassignment is in progress.");
            require(!was.adding().containsAll(was.isr()), Failure.Kind.OTHER, "It would require an unclean election.");
            List<Integer> had = was.replicas().stream()
                    .filter(broker -> !was.adding().contains(broker))
                    .toList();
            return with(was, had, was.isr(), List.of(), List.of());
        });
    }

    @Override
    public Map<String, Failure> elect(List<Move> moves) {
        return alter(Request.ELECT, moves, (move, was) -> {
            int first = was.preferredLeader();
            require(
                    isUp(first) && was.isr().contains(first),
                    Failure.Kind.OTHER,
                    "The preferred leader was not available.");
            return new Partition(
                    was.topic(), was.number(), first, was.replicas(), was.isr(), was.adding(), was.removing());
        });
    }

    private Map<String, Failure> alter(
            Request request, List<Move> moves, BiFunction<Move, Partition, Partition> change) {
        return write(request, moves, Move::name, move -> {
            require(partitions.containsKey(move.name()), Failure.Kind.DELETED, "There is no such partition.");
            partitions.put(move.name(), change.apply(move, partitions.get(move.name())));
        });
    }

    private <T, K> Map<K, Failure> write(Request request, List<T> parts, Function<T, K> key, Consumer<T> work) {
        Map<K, Failure> errors = new HashMap<>();
        Replies<T, T> replies = each(request, parts, part -> {
            work.accept(part);
            return part;
        });
        replies.errors().forEach((part, error) -> errors.put(key.apply(part), error));
        changed();
        return errors;
    }

    private <K, T> Replies<K, T> each(Request request, Collection<K> parts, Function<K, T> answer) {
        Replies<K, T> replies = new Replies<>(new HashMap<>(), new HashMap<>());
        for (K part : parts) {
            try {
                require(!refused.containsKey(request), refused.get(request), "Refused.");
                replies.values().put(part, answer.apply(part));
            } catch (Refusal refusal) {
                replies.errors().put(part, new Failure(request, "memory", refusal.kind, refusal.getMessage()));
            }
        }
        return replies;
    }

    private static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;
        final Failure.Kind kind;

        Refusal(Failure.Kind kind, String said) {
            super(said);
            this.kind = kind;
        }
    }

    private static void require(boolean holds, Failure.Kind kind, String said) {
        if (!holds) {
            throw new Refusal(kind, said);
        }
    }

    private void requireTopic(String topic) {
        require(!hidden.contains(topic), Failure.Kind.NOT_AUTHORISED, "");
        require(topicIds.containsKey(topic), Failure.Kind.DELETED, "There is no such topic.");
    }

    private void requireOwner(Owner owner) {
        switch (owner.kind()) {
            case TOPIC -> requireTopic(owner.name());
            case BROKER -> require(isUp(owner.brokerId()), Failure.Kind.TIMED_OUT, "");
            case ALL_BROKERS -> {}
        }
    }

    @Override
    public Cluster cluster() {
        return this;
    }
}
