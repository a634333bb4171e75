package org.partitionlab.layout;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.partitionlab.layout.internal.Grid;

/**
 * Two pictures of one cluster, and what changed between them.
 *
 * @param before the earlier picture
 * @param after the later picture
 */
public record LayoutDiff(Layout before, Layout after) {

    /** How many replicas had to be copied: those of an existing partition on a broker that did not hold it before. */
    public int copies() {
        return (int) after.partitions().stream()
                .flatMap(now -> earlier(now).stream()
                        .flatMap(was -> now.replicas().stream().filter(not(was.replicas()::contains))))
                .count();
    }

    /** The partitions whose replica list changed, if only in order, as they are afterwards. */
    public List<Partition> reassigned() {
        return changed(Partition::replicas);
    }

    /** The partitions that have another leader, as they are afterwards. */
    public List<Partition> leaderChanges() {
        return changed(Partition::leader);
    }

    /** A text table for each topic, before above after, with a column for each broker. */
    public String grid() {
        return Grid.of(before, after);
    }

    private List<Partition> changed(Function<Partition, Object> aspect) {
        return after.partitions().stream()
                .filter(now -> earlier(now)
                        .filter(was -> !aspect.apply(was).equals(aspect.apply(now)))
                        .isPresent())
                .toList();
    }

    private Optional<Partition> earlier(Partition now) {
        return before.find(now.topic(), now.number());
    }
}
