package org.partitionlab.planner.internal.live;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;

/**
 * An apply's job among the unfinished ones that its folder has for its cluster.
 *
 * @param own the job that the apply does
 * @param start how that stands to what went before
 * @param replaced the jobs that it ends: the one that it rolls back, or an earlier plan of the same name
 * @param others the rest, which stay unfinished
 */
record Jobs(Job own, Start start, List<Job> replaced, List<Job> others) {

    enum Start {
        /** A plan that nobody has agreed to yet. */
        NEW,
        /** The rollback of a job that has ended. */
        ROLLS_BACK,
        /** The rollback of a job that is unfinished. */
        UNDOES,
        /** The same plan again, while its journal exists. */
        RESUMES
    }

    /** {@code fresh} has done nothing, {@code earlier} has the same files, and {@code beside} are the rest. */
    static Jobs of(Job fresh, Optional<Job> earlier, List<Job> beside, ClusterState found) {

        Optional<Job> resumed = earlier.filter(
                open -> open.journal().wholePlan().equals(fresh.journal().wholePlan()));
        Job own = resumed.orElse(fresh);
        List<Job> undone = beside.stream()
                .filter(other -> other.files().isUndoneBy(own.files())
                        || other.journal().wayBack().equals(fresh.journal().wholePlan()))
                .toList();
        undone.forEach(old -> old.journal().topicIds().forEach(own.journal().topicIds()::putIfAbsent));
        Start start = own.isRollbackFor(found) ? Start.ROLLS_BACK : Start.NEW;
        if (resumed.isPresent() || !undone.isEmpty()) {
            start = resumed.isPresent() ? Start.RESUMES : Start.UNDOES;
        }
        List<Job> replaced = Stream.concat(earlier.filter(open -> resumed.isEmpty()).stream(), undone.stream())
                .toList();
        List<Job> others = new ArrayList<>(beside);
        others.removeAll(undone);
        return new Jobs(own, start, replaced, others);
    }

    /** Its own comes last. */
    Stream<Job> all() {
        return Stream.of(others, replaced, List.of(own)).flatMap(List::stream);
    }

    boolean replacedAimsAt(Partition partition) {
        return replaced.stream().anyMatch(old -> old.aimsAt(partition));
    }

    /** The cluster with each move in flight taken as not yet begun. */
    ClusterState atRest(ClusterState state) {
        Map<String, Move> known = new HashMap<>();
        all().forEach(job -> job.journal()
                .origins()
                .filter(was -> state.find(was).filter(job::aimsAt).isPresent())
                .forEach(was -> known.put(was.name(), was)));
        List<Partition> cancelled = state.layout().partitions().stream()
                .filter(partition -> partition.moving() && !own.aimsAt(partition))
                .toList();
        return state.withStorage(state.storage().withoutNewReplicasOf(cancelled))
                .withEach(partition -> partition.moving() ? before(partition, known.get(partition.name())) : partition);
    }

    /**
     * Kafka forgets a list's order when a move begins. It is taken from {@code known}, if that has the same brokers.
     * Otherwise the leader, which a move in flight does not change, is taken to have been first.
     */
    private static Partition before(Partition moving, @Nullable Move known) {
        List<Integer> had = moving.replicas().stream()
                .filter(broker -> !moving.adding().contains(broker))
                .sorted(Comparator.comparing(broker -> broker != moving.leader()))
                .toList();
        var list = known != null && Set.copyOf(known.replicas()).equals(Set.copyOf(had)) ? known.replicas() : had;
        return new Partition(
                moving.topic(), moving.number(), moving.leader(), list, moving.isr(), List.of(), List.of());
    }

    /**
     * The cluster at rest as it was found, since the question may have been open for long, and later changes were not
     * agreed to. Only a replaced job's moves are taken from {@code later}: each was cancelled, or has ended meanwhile.
     */
    ClusterState agreed(ClusterState found, ClusterState later) {
        return atRest(found).withStorage(later.storage()).withEach(was -> {
            Partition seen = found.partition(Move.of(was));
            return seen.moving() && !own.aimsAt(seen)
                    ? later.find(Move.of(was)).filter(now -> !now.moving()).orElse(was)
                    : was;
        });
    }
}
