package org.partitionlab.planner.internal.live;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Step;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/**
 * The rate of one run, and why it is that.
 *
 * @param rate bytes a second for each broker; empty for no throttle
 */
record ThrottleChoice(OptionalLong rate, Reason reason) {

    private static final long THROTTLED_ABOVE = 1_000_000_000;

    enum Reason {
        GIVEN,
        AS_BEFORE,
        SMALL_JOB,
        LARGE_JOB,
        UNKNOWN_SIZE
    }

    /** A job whose size is not known may be any size. */
    static ThrottleChoice forNew(Workload work) {
        if (work.bytes() <= THROTTLED_ABOVE && work.unsized().isEmpty()) {
            return new ThrottleChoice(OptionalLong.empty(), Reason.SMALL_JOB);
        }
        return new ThrottleChoice(
                OptionalLong.of(ThrottleRate.DEFAULT),
                work.bytes() > THROTTLED_ABOVE ? Reason.LARGE_JOB : Reason.UNKNOWN_SIZE);
    }

    /**
     * Makes sure that a throttle which the user did not ask for can be set. It changes nothing.
     *
     * @throws LabException if Kafka would refuse it
     */
    void requireAllowed(Cluster cluster, Workload work) {
        if (reason != Reason.LARGE_JOB && reason != Reason.UNKNOWN_SIZE) {
            return;
        }
        Map<Owner, Owner.Change> changes = new LinkedHashMap<>();
        for (Step step : work.steps()) {
            String key = step.betweenDisks() ? ClusterState.DISK_RATE : ClusterState.NETWORK_RATES.get(0);
            step.gains()
                    .forEach(gain -> trial(changes, Owner.broker(gain.disk().broker()), key, "" + rate.orElseThrow()));
            if (!step.betweenDisks() && !step.gains().isEmpty()) {
                String entry =
                        step.move().partition() + ":" + step.move().replicas().get(0);
                trial(changes, Owner.topic(step.move().topic()), ClusterState.THROTTLED_LEADERS, entry);
            }
        }
        // A rollback goes ahead beside a broker that is down.
        Set<Owner> running = cluster.runningBrokers().stream()
                .map(broker -> Owner.broker(broker.id()))
                .collect(Collectors.toSet());
        changes.keySet().removeIf(owner -> owner.kind() == Owner.Kind.BROKER && !running.contains(owner));
        List<Failure> refusals = new ArrayList<>(Batches.ask(List.copyOf(changes.keySet()), cluster::settings)
                .errors()
                .values());
        Batches.of(List.copyOf(changes.values()), Batches.MOST_OWNERS)
                .forEach(some -> refusals.addAll(cluster.tryChange(some).values()));
        refusals.stream()
                .filter(error -> error.kind() != Failure.Kind.DELETED)
                .findFirst()
                .ifPresent(error -> {
                    throw new LabException("apply throttles this plan by default, since " + why() + ". It could not "
                            + error.request().what + ": " + error.cause()
                            + " Nothing was changed. To copy at full speed, give --throttle none.");
                });
    }

    private static void trial(Map<Owner, Owner.Change> changes, Owner owner, String key, String value) {
        changes.putIfAbsent(owner, new Owner.Change(owner, Map.of(), Map.of(key, value)));
    }

    private String why() {
        return reason == Reason.LARGE_JOB ? "it copies more than 1 GB" : "its size is not known";
    }

    /** The throttle and the expected time, a line for each. */
    String describe(Workload work) {
        String limit = "Throttle: " + Phrases.bytes(rate.orElse(0)) + "/s for each broker";
        String throttle =
                switch (reason) {
                    case GIVEN, AS_BEFORE, SMALL_JOB ->
                        rate.isEmpty()
                                ? "No throttle: the job sets none."
                                : limit + (reason == Reason.GIVEN ? "." : ", as before. --throttle none lifts it.");
                    case LARGE_JOB, UNKNOWN_SIZE ->
                        limit + ". That is the default, since " + why() + ". --throttle gives another rate, or none.";
                };
        String time = Phrases.time(work.timeAt(rate.orElse(ThrottleRate.DEFAULT)));
        if (!work.unsized().isEmpty()) {
            return throttle + "\nExpected time: not known, since some sizes are not.";
        } else if (work.bytes() == 0) {
            return throttle;
        }
        return throttle + "\nExpected time: "
                + (rate.isPresent()
                        ? "about " + time + ", and longer if much is written meanwhile."
                        : "as fast as the brokers can. At " + Phrases.bytes(ThrottleRate.DEFAULT) + "/s it would be "
                                + time + ".");
    }
}
