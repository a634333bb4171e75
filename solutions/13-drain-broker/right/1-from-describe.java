// Route: Reads the replica lists that --describe prints.
package org.partitionlab.exercises.drain;

import java.util.List;
import java.util.regex.Pattern;
import org.partitionlab.course.Lab;

final class Answers {

    static List<String> topicsOn(Lab lab, int broker) throws Exception {
        return Pattern.compile("Topic: (\\S+)\tPartition: .*?Replicas: (\\S+)")
                .matcher(lab.run("kafka-topics.sh --describe").stdout())
                .results()
                .filter(line -> List.of(line.group(2).split(",")).contains("" + broker))
                .map(line -> line.group(1))
                .distinct()
                .toList();
    }
}
