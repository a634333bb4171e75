package org.partitionlab.live.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.CopyRate;
import org.partitionlab.cluster.internal.MetadataState;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.layout.internal.Chip;
import org.partitionlab.support.internal.Phrases;

/**
 * One step of a timeline, as the page draws it.
 *
 * @param number the step's
 * @param columns the brokers, by rack
 * @param rows the topics, Kafka's own last
 * @param moves the reassignments in flight
 */
record Frame(long number, List<Column> columns, List<Row> rows, List<Move> moves) {
    /** A broker. Its rack is empty if it has none. */
    record Column(int id, String rack, boolean live, int held, int led) {}

    /** A topic, with a cell for each column. */
    record Row(String topic, int partitions, int offline, List<List<Chip>> cells) {}

    /** One replica on its way. {@code throttle} is in words. */
    record Move(String partition, int from, int to, List<Integer> leaving, boolean copied, String throttle) {}

    static Frame of(Timeline.Step step) {
        Layout now = step.state().layout();
        Map<Integer, Integer> held = now.replicasByBroker();
        Map<Integer, Integer> led = now.leadersByBroker();
        List<Column> columns = now.brokers().stream()
                .map(broker -> new Column(
                        broker.id(),
                        Objects.toString(broker.rack(), ""),
                        broker.live(),
                        held.getOrDefault(broker.id(), 0),
                        led.getOrDefault(broker.id(), 0)))
                .sorted(Comparator.comparing(Column::rack))
                .toList();
        List<Row> rows = step.state().topics().entrySet().stream()
                .map(topic -> rowOf(
                        topic.getKey(), topic.getValue(), step.before().topics().get(topic.getKey()), columns))
                .sorted(Comparator.comparing((Row row) -> row.topic().startsWith("__"))
                        .thenComparing(Row::topic))
                .toList();
        List<Move> moves = now.partitions().stream()
                .flatMap(partition -> partition.adding().stream().map(to -> moveOf(partition, to, step.state())))
                .toList();
        return new Frame(step.number(), columns, rows, moves);
    }

    private static Row rowOf(
            String name, MetadataState.Topic topic, MetadataState.@Nullable Topic earlier, List<Column> columns) {
        Layout now = new Layout(List.of(), topic.partitions());
        List<Partition> had = (earlier == null ? topic : earlier).partitions();
        Layout was =
                new Layout(List.of(), had.stream().map(Frame::beforeItsMove).toList());
        long offline = now.partitions().stream()
                .filter(partition -> partition.leader() == Partition.NO_LEADER)
                .count();
        var cells = columns.stream().map(column -> Chip.allOn(column.id(), was, now));
        return new Row(name, now.partitions().size(), (int) offline, cells.toList());
    }

    /** A replica counts as new for as long as its move lasts. */
    private static Partition beforeItsMove(Partition partition) {
        var held =
                partition.replicas().stream().filter(id -> !partition.adding().contains(id));
        return Partition.of(partition.topic(), partition.number(), held.toList());
    }

    private static Move moveOf(Partition partition, int to, MetadataState state) {
        long limit = CopyRate.limit(state.settings(), partition, to);
        return new Move(
                partition.name(),
                partition.leader(),
                to,
                partition.removing(),
                partition.isr().contains(to),
                limit == Long.MAX_VALUE ? "no throttle" : "throttle " + Phrases.bytes(limit) + "/s");
    }
}
