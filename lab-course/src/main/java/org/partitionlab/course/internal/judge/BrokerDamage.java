package org.partitionlab.course.internal.judge;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/** Finds what an answer did to the brokers that its task does not allow. */
final class BrokerDamage {
    private BrokerDamage() {}

    /** The first such thing, in words for the student. */
    static Optional<String> in(List<ClusterMoment> history, Permits allowed) {
        Layout before = history.get(0).layout();
        for (int at = 1; at < history.size(); at++) {
            Layout after = history.get(at).layout();
            for (Broker broker : before.brokers()) {
                boolean unregistered =
                        history.get(at - 1).brokerEpoch(broker.id()).isPresent()
                                && history.get(at).brokerEpoch(broker.id()).isEmpty();
                if (unregistered || (broker.live() && !isLive(after, broker.id()))) {
                    Optional<String> damage = ofDeparture(broker, unregistered, after, allowed);
                    if (damage.isPresent()) {
                        return damage;
                    }
                }
            }
            for (Broker broker : after.brokers()) {
                if (broker.live() && !isLive(before, broker.id()) && !allowed.allows(Aspect.BROKER_START)) {
                    return Optional.of(
                            "Your answer started broker " + broker.id() + ". This task does not start any broker.");
                }
            }
            before = after;
        }
        return Optional.empty();
    }

    /** A broker that lost touch with the controller, though nobody stopped it. Only an overloaded machine does that. */
    static OptionalInt fencedByItself(List<ClusterMoment> history, Set<Integer> stopped) {
        for (int at = 1; at < history.size(); at++) {
            Layout after = history.get(at).layout();
            for (Broker broker : history.get(at - 1).layout().brokers()) {
                if (broker.live()
                        && !isLive(after, broker.id())
                        && !stopped.contains(broker.id())
                        && history.get(at).brokerEpoch(broker.id()).isPresent()) {
                    return OptionalInt.of(broker.id());
                }
            }
        }
        return OptionalInt.empty();
    }

    private static Optional<String> ofDeparture(Broker broker, boolean unregistered, Layout after, Permits allowed) {
        String did = "Your answer " + (unregistered ? "unregistered" : "stopped") + " broker " + broker.id();
        if (!allowed.allows(Aspect.RETIREMENT, broker.id())) {
            return Optional.of(did
                    + ", which this task does not allow. While a broker is away,"
                    + " each partition on it has one replica less, or is offline.");
        }
        List<String> held = after.partitions().stream()
                .filter(partition -> partition.replicas().contains(broker.id()))
                .map(Partition::topic)
                .distinct()
                .toList();
        if (!held.isEmpty()) {
            return Optional.of(did + " while it still had replicas of " + String.join(", ", held)
                    + ". Move them away first, and wait until the moves are complete.");
        }
        if (unregistered && broker.live()) {
            return Optional.of(
                    did + " while it was still running. The controller then refuses its requests, so it cannot"
                            + " shut down cleanly. Stop it first, and then unregister it.");
        }
        return Optional.empty();
    }

    private static boolean isLive(Layout layout, int id) {
        return layout.brokers().stream().anyMatch(broker -> broker.id() == id && broker.live());
    }
}
