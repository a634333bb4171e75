package org.partitionlab.course.internal.battery;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.partitionlab.course.internal.judge.Evidence;
import org.partitionlab.course.internal.judge.Replica;
import org.partitionlab.course.internal.judge.State;
import org.partitionlab.layout.Partition;

/** Puts a deed into recorded evidence. What the deed changed stays so, until the solution changes the same thing. */
final class Splice {
    private Splice() {}

    /** The deed comes right after the state with this index. */
    static Evidence into(Evidence recorded, int at, Act.Deed deed) {
        State before = recorded.states().get(at);
        Draft draft = new Draft(before);
        deed.steps().forEach(step -> step.model().accept(draft));
        List<State> states = new ArrayList<>(recorded.states().subList(0, at));
        states.addAll(draft.states());
        int added = draft.states().size() - 1;
        State done = states.get(at + added);

        var brokers = new Lasting<>(before.brokers(), done.brokers());
        var topics = new Lasting<>(before.topics(), done.topics());
        var partitions = new Lasting<>(before.partitions(), done.partitions());
        var disks = new Lasting<>(before.disks(), done.disks());
        var settings = new Lasting<>(before.settings(), done.settings());
        for (State later : recorded.states().subList(at + 1, recorded.states().size())) {
            Map<String, Uuid> ids = topics.over(later.topics());
            Map<TopicPartition, Partition> left = partitions.over(later.partitions());
            left.keySet().removeIf(name -> !ids.containsKey(name.topic()));
            states.add(new State(
                    brokers.over(later.brokers()),
                    ids,
                    left,
                    disks.over(later.disks()),
                    settings.over(later.settings()),
                    later.electedUncleanly()));
        }

        Map<Replica, Integer> diskCopies = new HashMap<>(recorded.diskCopies());
        diskCopies.replaceAll((replica, state) -> state > at ? state + added : state);
        Evidence.Given given = recorded.given();
        Map<Integer, Map<String, String>> files = new TreeMap<>(given.files());
        files.putAll(draft.files());
        return new Evidence(
                new Evidence.Given(
                        files,
                        given.logs(),
                        given.offsets(),
                        given.runningGroups(),
                        given.ownTopics(),
                        given.applications()),
                states,
                Stream.concat(recorded.besides().stream(), draft.besides().stream())
                        .toList(),
                diskCopies,
                true);
    }

    /** The entries of one map that a deed changed, and that the solution has not changed since. */
    private static final class Lasting<K, V> {
        private final Map<K, V> before;
        private final Map<K, V> done;
        private final Set<K> keys = new LinkedHashSet<>();

        Lasting(Map<K, V> before, Map<K, V> done) {
            this.before = before;
            this.done = done;
            Stream.concat(before.keySet().stream(), done.keySet().stream())
                    .filter(key -> !Objects.equals(before.get(key), done.get(key)))
                    .forEach(keys::add);
        }

        Map<K, V> over(Map<K, V> later) {
            keys.removeIf(key -> !Objects.equals(before.get(key), later.get(key)));
            Map<K, V> merged = new LinkedHashMap<>(later);
            keys.forEach(key -> merged.compute(key, (unused, solutions) -> done.get(key)));
            return merged;
        }
    }
}
