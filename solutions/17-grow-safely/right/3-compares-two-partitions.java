package org.partitionlab.exercises.grow;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.partitionlab.course.Lab;

// Route: Takes the keys that both partitions have.
final class Answers {
    static List<String> splitKeys(Lab lab) throws Exception {
        List<Set<String>> keys = List.of(new HashSet<>(), new HashSet<>());
        lab.consume("accounts").forEach(record -> keys.get(record.partition()).add(record.key()));
        return keys.get(0).stream().filter(keys.get(1)::contains).toList();
    }
}
