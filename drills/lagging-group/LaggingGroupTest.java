package org.partitionlab.drills;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Task;

@Exercise(settings = {Incident.NO_ELECTIONS, "offsets.topic.num.partitions=1"})
class LaggingGroupTest {
    @Task(1)
    void drill(Check check) {
        try (Incident incident = new Incident(check)) {
            int partitions = incident.draw.between(2, 3);
            int consumers = incident.draw.between(4, 6);
            incident.topic(2, Incident.spread(6, 2, incident.brokers), Map.of());
            String topic = incident.topic(2, Incident.spread(partitions, 2, incident.brokers), Map.of());
            incident.topic("__consumer_offsets", 3, List.of(incident.brokers), Map.of("cleanup.policy", "compact"));
            incident.create();
            incident.apps.write(
                    topic, IntStream.range(0, partitions).boxed().toList(), incident.draw.between(200, 400), 0);
            String name = incident.draw.oneOf(List.of("billing", "mailer", "indexer", "auditor"));
            Group group = incident.apps.consumeFrom(topic, name, consumers);

            incident.handOver(
                    "The service " + name
                            + " falls further behind every minute. We started more instances of it, and it"
                            + " is no faster. It must handle every record, in any order.",
                    0,
                    topic);

            int now = check.partitionCount(topic);
            incident.requireGone(now > partitions, name + " is no faster.");
            check.require(now >= consumers, "%s is faster now, but some of its instances still do nothing.", name);
            group.awaitMembers(members -> members.stream()
                    .noneMatch(member -> member.assignment().topicPartitions().isEmpty()));
            incident.debrief(
                    "%s had %d partitions, and the group %d consumers."
                            + " A partition has only one consumer in a group, so %d had nothing to do.",
                    topic, partitions, consumers, consumers - partitions);
        }
    }
}
