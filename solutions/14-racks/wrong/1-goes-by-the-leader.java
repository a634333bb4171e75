package org.partitionlab.exercises.racks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.partitionlab.course.Lab;
import org.partitionlab.layout.Partition;
// Mistake: Lists the partitions that the rack leads.
// Feedback: One replica in another rack keeps a partition online

final class Answers {
    static List<String> lostWithRack(Lab lab, String rack) throws Exception {
        Map<Integer, String> racks = new HashMap<>();
        lab.layout().brokers().forEach(broker -> racks.put(broker.id(), broker.rack()));
        return lab.layout().partitions("payments").stream()
                .filter(partition -> rack.equals(racks.get(partition.leader())))
                .map(Partition::name)
                .toList();
    }
}
