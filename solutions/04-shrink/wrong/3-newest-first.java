// Mistake: Copies the missing records newest first, which reverses the late records of a key.
// Feedback: were in the order
package org.partitionlab.exercises.shrink;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Message;

final class Answers {

    static void retireVisits(Lab lab) throws Exception {
        List<Message> late = missing(lab);
        Collections.reverse(late);
        for (Message m : late) {
            lab.produce("visits-v2", m.key(), m.value());
        }
        lab.run("kafka-topics.sh --delete --topic visits");
    }

    static List<Message> missing(Lab lab) {
        Set<String> copied = new HashSet<>();
        lab.consume("visits-v2").forEach(m -> copied.add(m.value()));
        return new ArrayList<>(lab.consume("visits").stream()
                .filter(m -> !copied.contains(m.value()))
                .toList());
    }
}
