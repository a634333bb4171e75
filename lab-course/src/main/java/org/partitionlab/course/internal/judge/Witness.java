package org.partitionlab.course.internal.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.kafka.common.Uuid;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.support.internal.InternalTopics;

/** Gathers the {@link Evidence} on one run of an answer. Make it just before the answer begins. */
public final class Witness {
    private final LabCluster cluster;
    private final Belongings belongings;
    private final boolean hasApplications;
    private final boolean mayDelete;
    private final DiskWatch disks;
    private final AnswerSteps steps;
    private final LogWatch logs;
    private final QuorumWatch quorum;
    private final boolean beganCalm;
    private final Set<Uuid> ownTopics;
    private final List<State> states = new ArrayList<>();
    private final List<Change> ofCommands = new ArrayList<>();
    private final List<Integer> afterCalls = new ArrayList<>();

    public Witness(LabCluster cluster, Belongings belongings, Permits permits, boolean hasApplications) {
        mayDelete = permits.allows(Permits.Aspect.DELETION);
        this.cluster = cluster;
        this.belongings = belongings;
        this.hasApplications = hasApplications;
        ownTopics = Set.copyOf(belongings.answersTopics);
        cluster.awaitMetadata();
        beganCalm =
                cluster.controllers().hasQuorum() && cluster.network().faults().isEmpty();
        quorum = new QuorumWatch(cluster.controllers());
        disks = new DiskWatch(cluster);
        steps = new AnswerSteps(cluster);
        logs = new LogWatch(cluster, belongings, states().get(0));
    }

    public boolean hasApplications() {
        return hasApplications;
    }

    /** Whether the answer found a quorum, and a network with no fault. */
    public boolean beganCalm() {
        return beganCalm;
    }

    public AnswerSteps steps() {
        return steps;
    }

    public synchronized void afterCall() {
        int state = steps.history().size() - 1;
        afterCalls.add(state);
        ofCommands.addAll(quorum.look());
        disks.look(state);
        if (mayDelete) {
            logs.look(State.of(steps.latest(), Set.of()));
        }
    }

    /** The index of the state that each call of the answer's left. */
    public synchronized List<Integer> afterCalls() {
        return List.copyOf(afterCalls);
    }

    /** For what only a command shows. The history does not tell a crash from a clean stop, for one. */
    public synchronized void note(Change change) {
        ofCommands.add(change);
    }

    /** Without records and offsets. It asks no broker, so it also serves on a cluster that the answer has ruined. */
    public synchronized Evidence ofHistory(boolean ended) {
        return evidence(new LogWatch.Seen(List.of(), Map.of(), Set.of()), ended);
    }

    public synchronized Evidence ofEverything(boolean ended) {
        cluster.awaitMetadata();
        ofCommands.addAll(quorum.look());
        disks.look(steps.history().size() - 1);
        return evidence(logs.until(states()), ended);
    }

    /** Where a task lets the answer leave any topic, those topics stay the answer's own in its later runs. */
    public synchronized void keepNewTopicsAsOwn() {
        State last = states.get(states.size() - 1);
        last.topics().forEach((topic, id) -> {
            if (!last.hasSame(topic, states.get(0)) && !InternalTopics.includes(topic)) {
                belongings.answersTopics.add(id);
            }
        });
    }

    private Evidence evidence(LogWatch.Seen seen, boolean ended) {
        Map<Integer, Map<String, String>> files = new TreeMap<>();
        cluster.brokerIds().forEach(id -> files.put(id, cluster.brokerSettings(id)));
        return new Evidence(
                new Evidence.Given(
                        files, logs.atFirst(), seen.offsets(), seen.runningGroups(), ownTopics, hasApplications),
                states(),
                Stream.concat(seen.changes().stream(), ofCommands.stream()).toList(),
                disks.copies(),
                ended);
    }

    private List<State> states() {
        List<ClusterMoment> history = steps.history();
        history.subList(states.size(), history.size()).forEach(moment -> states.add(State.of(moment, disks.brokers())));
        return disks.withoutRepeats(states);
    }
}
