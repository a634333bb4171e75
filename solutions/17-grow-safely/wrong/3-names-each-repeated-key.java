package org.partitionlab.exercises.grow;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Message;

// Mistake: Names each key that is there twice.
// Feedback: is in only one partition
final class Answers {
    static List<String> splitKeys(Lab lab) throws Exception {
        Set<String> seen = new HashSet<>();
        return lab.consume("accounts").stream()
                .map(Message::key)
                .filter(key -> !seen.add(key))
                .toList();
    }
}
