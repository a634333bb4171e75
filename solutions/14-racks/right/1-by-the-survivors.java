package org.partitionlab.exercises.racks;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.partitionlab.course.Lab;
import org.partitionlab.layout.Partition;
// Route: Looks for partitions with no replica outside the rack.

final class Answers {
    static List<String> lostWithRack(Lab lab, String rack) throws Exception {
        Map<Integer, String> racks = new HashMap<>();
        lab.layout().brokers().forEach(broker -> racks.put(broker.id(), broker.rack()));
        return lab.layout().partitions("payments").stream()
                .filter(partition -> partition.replicas().stream()
                        .noneMatch(id -> !racks.get(id).equals(rack)))
                .map(Partition::name)
                .sorted(Comparator.reverseOrder())
                .toList();
    }
}
