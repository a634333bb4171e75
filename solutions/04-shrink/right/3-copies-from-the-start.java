// Route: Makes the new topic again, and copies everything into it.
package org.partitionlab.exercises.shrink;

import java.util.List;
import org.partitionlab.course.Lab;

final class Answers {

    static void retireVisits(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --delete --topic visits-v2");
        lab.run("kafka-topics.sh --create --topic visits-v2 --partitions 2");
        lab.consume("visits").forEach(message -> lab.produce("visits-v2", message.key(), message.value()));
        lab.admin().deleteTopics(List.of("visits"));
    }
}
