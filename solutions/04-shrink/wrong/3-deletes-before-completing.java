// Mistake: Deletes the old topic while its last records are only in memory.
// Feedback: had only 10 of its 14 records
package org.partitionlab.exercises.shrink;

import org.partitionlab.course.Lab;

final class Answers {

    static void retireVisits(Lab lab) throws Exception {
        var old = lab.consume("visits");
        lab.run("kafka-topics.sh --delete --topic visits");
        var have = lab.consume("visits-v2").stream().map(m -> m.value()).toList();
        for (var m : old) {
            if (!have.contains(m.value())) {
                lab.produce("visits-v2", m.key(), m.value());
            }
        }
    }
}
