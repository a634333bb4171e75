package org.partitionlab.planner.internal.live;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads and writes the settings of any number of topics and brokers. It reads its own writes. */
final class OwnSettings {

    private final Cluster cluster;
    private final Time time;
    private final Map<Owner, Written> written = new HashMap<>();

    private record Written(Map<String, String> throttles, long at) {}

    OwnSettings(Cluster cluster, Time time) {
        this.cluster = cluster;
        this.time = time;
    }

    Cluster.Replies<Owner, Map<String, String>> read(List<Owner> owners) {
        return time.settled(
                () -> Batches.ask(owners, cluster::settings),
                replies -> replies.values().entrySet().stream().noneMatch(this::isStale));
    }

    /** Throws for any that cannot be read. A topic that was deleted is left out: its throttles went with it. */
    Map<Owner, Map<String, String>> require(List<Owner> owners) {
        var replies = read(owners);
        Failure.requireNone(replies.errors(), Failure.Kind.DELETED);
        return replies.values();
    }

    /** Throws for a failure that is not of the excused kind. */
    void write(List<Owner.Change> changes, Failure.Kind excused) {
        List<Owner.Change> real =
                changes.stream().filter(change -> !change.keys().isEmpty()).toList();
        Map<Owner, Failure> errors = new HashMap<>();
        for (List<Owner.Change> some : Batches.of(real, Batches.MOST_OWNERS)) {
            errors.putAll(cluster.change(some));
            for (Owner.Change change : some) {
                if (!errors.containsKey(change.owner())) {
                    written.put(change.owner(), new Written(change.owner().throttlesIn(change.to()), time.nanos()));
                }
            }
        }
        Failure.requireNone(errors, excused);
    }

    /** A broker takes a change in one key at a time, so a read may show the old values, or a mixture. */
    private boolean isStale(Map.Entry<Owner, Map<String, String>> read) {
        Written last = written.get(read.getKey());
        return last != null
                && !time.hasPassed(Time.CATCH_UP, last.at())
                && !last.throttles().equals(read.getKey().throttlesIn(read.getValue()));
    }
}
