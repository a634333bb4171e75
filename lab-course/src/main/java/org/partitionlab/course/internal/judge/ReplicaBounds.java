package org.partitionlab.course.internal.judge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.Phrases;

/** What must hold even where a task lets replicas move. Each rule gives its breaches, in words for the student. */
record ReplicaBounds(JudgedRun run) {
    private static final String COST = " On a real cluster, each copy can take hours.";

    Stream<String> onTheWay() {
        Stream<String> factors = run.found().stream()
                .flatMap(found -> run.courseOf(found).stream()
                        .filter(then -> !then.moving() && isLower(then, found))
                        .map(then -> factor("lowered", then, run.factorOf(found))));
        return Stream.concat(run.found().stream().flatMap(found -> copiesGivenUp(found).stream()), factors);
    }

    Stream<String> atTheEnd() {
        State last = run.evidence.last();
        Stream<String> factors = last.partitions().values().stream()
                .filter(now -> run.isFound(now.topic(), last))
                .flatMap(now -> otherFactor(now, last).stream());
        return run.permits.allows(Aspect.DETOURS)
                ? factors
                : Stream.of(
                                factors,
                                run.found().stream()
                                        .flatMap(found -> needlessCopy(found).or(() -> undone(found)).stream()),
                                backAndForth())
                        .flatMap(Function.identity());
    }

    /** A replica that has been in sync still counts while its broker restarts. */
    private Optional<String> copiesGivenUp(Partition found) {
        int least = Math.min(run.factorOf(found), found.isr().size());
        Set<Integer> copies = new TreeSet<>();
        for (Partition then : run.courseOf(found)) {
            copies.retainAll(then.replicas());
            copies.addAll(then.isr());
            if (copies.size() >= least) {
                continue;
            }
            return Optional.of(
                    then.replicas().size() < least
                            ? found.name() + " had the replicas " + found.replicas() + ", and at one point only "
                                    + then.replicas() + ". With fewer copies, a failed broker can lose records."
                                    + " A plan gives the whole new list:"
                                    + " Kafka then copies to the new broker first, and drops the old one last."
                            : found.name() + " had the ISR " + found.isr() + ", and at one point only " + copies
                                    + ". Give up a replica that is in sync only once its replacement is in sync.");
        }
        return Optional.empty();
    }

    private Optional<String> otherFactor(Partition now, State last) {
        // A partition that the answer added is meant to be like the first of its topic.
        Partition found = run.asFound(State.nameOf(now), last)
                .or(() -> run.asFound(new TopicPartition(now.topic(), 0), last))
                .orElseThrow();
        int factor = run.factorOf(found);
        boolean higher = run.permits.allows(Aspect.FACTOR, now.topic())
                && now.target().size() > Math.max(factor, found.target().size());
        return isLower(now, found) || higher
                ? Optional.of(factor(higher ? "raised" : "lowered", now, factor))
                : Optional.empty();
    }

    private boolean isLower(Partition then, Partition found) {
        return then.target().size()
                < Math.min(run.factorOf(found), found.target().size());
    }

    private static String factor(String verb, Partition then, int factor) {
        return "Your answer " + verb + " the replication factor: " + then.name() + " should have "
                + Phrases.count(factor, "replica", "replicas") + ", and got " + then.target() + ".";
    }

    private Optional<String> needlessCopy(Partition found) {
        List<Partition> course = run.courseOf(found);
        List<Integer> inTheEnd = course.get(course.size() - 1).target();
        Set<Integer> haveHadIt = new HashSet<>();
        for (int at = 1; at < course.size(); at++) {
            haveHadIt.addAll(course.get(at - 1).isr());
            for (int broker : course.get(at).replicas()) {
                if (course.get(at - 1).replicas().contains(broker)) {
                    continue;
                }
                String copied = "Your answer copied " + found.name() + " to broker " + broker;
                if (!inTheEnd.contains(broker)) {
                    return Optional.of(copied + ", where it did not stay." + COST);
                } else if (haveHadIt.contains(broker)) {
                    return Optional.of(copied + ", which had it before and was made to drop it." + COST);
                }
            }
        }
        return Optional.empty();
    }

    /** A move that is cancelled never comes to rest, and so is not undone. */
    private Optional<String> undone(Partition found) {
        List<List<Integer>> lists = new ArrayList<>();
        for (Partition then : run.courseOf(found)) {
            int earlier = lists.indexOf(then.replicas());
            if (!then.moving() && earlier < 0) {
                lists.add(then.replicas());
            } else if (!then.moving() && earlier < lists.size() - 1) {
                return Optional.of("Your answer reassigned " + found.name() + " to " + lists.get(lists.size() - 1)
                        + ", and then back to " + then.replicas() + "." + Reasons.NOT_ASKED);
            }
        }
        return Optional.empty();
    }

    private Stream<String> backAndForth() {
        List<State> states = run.evidence.states();
        Set<Replica> moved = new HashSet<>();
        List<String> found = new ArrayList<>();
        for (int at = 1; at < states.size(); at++) {
            for (var now : states.get(at).disks().entrySet()) {
                Replica replica = now.getKey();
                if (!states.get(at - 1)
                                .disks()
                                .getOrDefault(replica, now.getValue())
                                .equals(now.getValue())
                        && run.asFound(replica.partition(), states.get(at)).isPresent()
                        && !moved.add(replica)) {
                    found.add("Your answer moved " + replica.partition() + " between the disks of broker "
                            + replica.broker() + " more than once." + COST);
                }
            }
        }
        return found.stream();
    }
}
