package org.partitionlab.course.internal.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.cluster.internal.CopyRate;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.Guarantees;
import org.partitionlab.support.internal.Phrases;

/** What a task requires of the way that data was moved. It holds at every moment of the move. */
public sealed interface Condition {
    /** In words for the student. */
    Optional<String> breachIn(JudgedRun run);

    /** A leader that is the preferred one at the end must have led all the time, and never lost that place. */
    record LeadersKept() implements Condition {
        @Override
        public Optional<String> breachIn(JudgedRun run) {
            return run.found().stream()
                    .flatMap(was -> lossOf(was, run.courseOf(was)))
                    .findFirst();
        }

        private static Stream<String> lossOf(Partition was, List<Partition> course) {
            if (course.get(course.size() - 1).preferredLeader() != was.leader()) {
                return Stream.empty();
            }
            Stream<String> otherLeaders = course.stream()
                    .filter(then -> then.leader() != was.leader())
                    .map(then -> "broker " + then.leader() + " did.");
            Stream<String> otherLists = course.stream()
                    .filter(then -> was.preferredLeader() == was.leader() && then.preferredLeader() != was.leader())
                    .map(then -> "the list was " + then.replicas() + ", and an election would have replaced it.");
            return Stream.concat(otherLeaders, otherLists)
                    .map(what -> "Broker " + was.leader() + " was to lead " + was.name()
                            + " all the time, but for a while " + what + " Keep the leader first in every plan.");
        }
    }

    /** Lists that are only put in another order must make the preferred leaders more even, in all or in one topic. */
    record NoNeedlessOrder(Predicate<Partition> among) implements Condition {
        @Override
        public Optional<String> breachIn(JudgedRun run) {
            Map<TopicPartition, Partition> now = new TreeMap<>(State.IN_ORDER);
            Map<TopicPartition, Partition> without = new HashMap<>();
            List<String> reordered = new ArrayList<>();
            run.evidence.first().partitions().forEach((name, was) -> {
                Partition last = run.evidence.last().partitions().getOrDefault(name, was);
                boolean onlyOrder = !last.replicas().equals(was.replicas())
                        && Set.copyOf(last.replicas()).equals(Set.copyOf(was.replicas()))
                        && among.test(last);
                now.put(name, last);
                without.put(name, onlyOrder ? was : last);
                if (onlyOrder) {
                    reordered.add(last.name());
                }
            });
            boolean evener = Stream.concat(
                            Stream.<Predicate<String>>of(any -> true),
                            run.evidence.first().topics().keySet().stream()
                                    .map(topic -> (Predicate<String>) topic::equals))
                    .anyMatch(topics -> unevenness(now, topics) < unevenness(without, topics));
            return Phrases.naming(
                            "Your answer reordered the replicas of ",
                            reordered,
                            ", which makes nothing more even." + Reasons.NOT_ASKED)
                    .filter(any -> !evener);
        }

        /** It is least where each broker is first in equally many lists. */
        private static long unevenness(Map<TopicPartition, Partition> partitions, Predicate<String> topics) {
            return partitions.values().stream()
                    .filter(partition -> topics.test(partition.topic()))
                    .collect(Collectors.groupingBy(Partition::preferredLeader, Collectors.counting()))
                    .values()
                    .stream()
                    .mapToLong(count -> count * count)
                    .sum();
        }
    }

    /** {@code advice} follows the count. */
    record CopiesAtMost(int most, String advice) implements Condition {
        /** Between brokers, of the partitions that were there at the start. */
        public static int copiesIn(JudgedRun run) {
            int copies = 0;
            for (Partition found : run.found()) {
                if (run.evidence.first().partitions().containsKey(State.nameOf(found))) {
                    List<Partition> course = run.courseOf(found);
                    for (int at = 1; at < course.size(); at++) {
                        List<Integer> added = new ArrayList<>(course.get(at).replicas());
                        added.removeAll(course.get(at - 1).replicas());
                        copies += added.size();
                    }
                }
            }
            return copies;
        }

        @Override
        public Optional<String> breachIn(JudgedRun run) {
            int made = copiesIn(run);
            String enough = most == 0 ? "none is needed" : most + (most == 1 ? " is" : " are") + " enough";
            return made <= most
                    ? Optional.empty()
                    : Optional.of(
                            "You made " + Phrases.count(made, "copy", "copies") + ", where " + enough + ". " + advice);
        }
    }

    /**
     * No copy of a topic, to another broker or disk, runs above a limit in bytes a second.
     *
     * @param askedForDiskThrottle whether a command had that option; with no move between disks, the tool sets nothing
     */
    record Throttled(String topic, long limit, boolean askedForDiskThrottle) implements Condition {
        @Override
        public Optional<String> breachIn(JudgedRun run) {
            return Stream.concat(run.evidence.states().stream().flatMap(this::betweenBrokers), betweenDisks(run))
                    .findFirst();
        }

        private Stream<String> betweenBrokers(State state) {
            Map<ConfigResource, Map<String, String>> throttles = new HashMap<>();
            state.settings().forEach((setting, value) -> {
                if (setting.isThrottle()) {
                    var type = setting.kind() == Setting.Kind.TOPIC
                            ? ConfigResource.Type.TOPIC
                            : ConfigResource.Type.BROKER;
                    throttles
                            .computeIfAbsent(new ConfigResource(type, setting.owner()), unused -> new HashMap<>())
                            .put(setting.key(), value);
                }
            });
            return state.partitionsOf(topic).stream()
                    .flatMap(partition -> partition.adding().stream()
                            .filter(follower -> !partition.isr().contains(follower))
                            .flatMap(follower -> tooFast(
                                    partition.name() + " was copied to broker " + follower,
                                    CopyRate.limit(throttles, partition, follower),
                                    whyNone(state))));
        }

        /** A copy runs from when it was first seen until the replica is on its new disk. */
        private Stream<String> betweenDisks(JudgedRun run) {
            List<State> states = run.evidence.states();
            List<String> breaches = new ArrayList<>();
            for (int end = 1; end < states.size(); end++) {
                for (Change change : Change.between(states.get(end - 1), states.get(end))) {
                    if (change instanceof Change.DiskChanged moved
                            && moved.replica().partition().topic().equals(topic)) {
                        Replica replica = moved.replica();
                        var throttle = Setting.ofBroker(replica.broker(), Guarantees.DISK_THROTTLE);
                        int start = Math.min(end, run.evidence.diskCopies().getOrDefault(replica, end));
                        states.subList(start, end + 1).stream()
                                .flatMap(state -> tooFast(
                                        replica.partition() + " was copied to another disk",
                                        rateOf(throttle, run, state),
                                        "Use --replica-alter-log-dirs-throttle."
                                                + " --throttle limits only a copy between two brokers."))
                                .forEach(breaches::add);
                    }
                }
            }
            return breaches.stream();
        }

        private static long rateOf(Setting throttle, JudgedRun run, State state) {
            String rate = run.effective(throttle, state).get(0).strip();
            return rate.isEmpty() ? Long.MAX_VALUE : Long.parseLong(rate);
        }

        private Stream<String> tooFast(String copy, long rate, String whyNone) {
            if (rate <= limit) {
                return Stream.empty();
            }
            return Stream.of(
                    rate == Long.MAX_VALUE
                            ? copy + ", but with no throttle for at least part of the time. " + whyNone
                            : copy + " under a throttle of " + rate + " bytes a second. It should be at most " + limit
                                    + ", from start to end.");
        }

        private String whyNone(State state) {
            List<String> keys = state.settings().keySet().stream()
                    .filter(Setting::isThrottle)
                    .map(Setting::key)
                    .toList();
            if (askedForDiskThrottle || keys.contains(Guarantees.DISK_THROTTLE)) {
                return "--replica-alter-log-dirs-throttle limits only a move between the disks of one broker."
                        + " Use --throttle.";
            }
            return keys.isEmpty()
                    ? "On a large topic, that copy would take all the bandwidth that it could get."
                    : "A throttle needs both a rate on the broker,"
                            + " and the replica in the topic's list of throttled replicas.";
        }
    }
}
