// Mistake: Looks at the ISR, and so misses a replica that is not in sync.
// Feedback: has a replica of audit
package org.partitionlab.exercises.drain;

import java.util.List;
import org.partitionlab.course.Lab;
import org.partitionlab.layout.Partition;

final class Answers {

    static List<String> topicsOn(Lab lab, int broker) throws Exception {
        return lab.layout().partitions().stream()
                .filter(p -> p.isr().contains(broker))
                .map(Partition::topic)
                .distinct()
                .toList();
    }
}
