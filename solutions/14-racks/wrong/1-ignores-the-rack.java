package org.partitionlab.exercises.racks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.partitionlab.course.Lab;
import org.partitionlab.layout.Partition;
// Mistake: Lists the partitions that are in any one rack.
// Feedback: these are offline

final class Answers {
    static List<String> lostWithRack(Lab lab, String rack) throws Exception {
        Map<Integer, String> racks = new HashMap<>();
        lab.layout().brokers().forEach(broker -> racks.put(broker.id(), broker.rack()));
        return lab.layout().partitions("payments").stream()
                .filter(partition ->
                        partition.replicas().stream().map(racks::get).distinct().count() == 1)
                .map(Partition::name)
                .toList();
    }
}
