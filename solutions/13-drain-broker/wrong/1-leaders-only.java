// Mistake: Looks only at what the broker leads.
// Feedback: Broker 4 has a replica of orders
package org.partitionlab.exercises.drain;

import java.util.List;
import org.partitionlab.course.Lab;

final class Answers {

    static List<String> topicsOn(Lab lab, int broker) throws Exception {
        return lab.layout().partitions().stream()
                .filter(partition -> partition.leader() == broker)
                .map(partition -> partition.topic())
                .toList();
    }
}
