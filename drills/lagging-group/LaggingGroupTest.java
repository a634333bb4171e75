package org.partitionlab.drills;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Task;
import org.partitionlab.course.clients.Service;

@Exercise(settings = {Incident.NO_ELECTIONS, "offsets.topic.num.partitions=1"})
class LaggingGroupTest {
    @Task(1)
    void drill(Check check) {
        try (Incident incident = new Incident(check)) {
            boolean hotKey = incident.draw.between(0, 1) == 1;
            int consumers = incident.draw.between(4, 6);
            int partitions = hotKey ? consumers : incident.draw.between(2, 3);
            incident.topic(2, Incident.spread(6, 2, incident.brokers), Map.of());
            String topic = incident.topic(2, Incident.spread(partitions, 2, incident.brokers), Map.of());
            incident.topic("__consumer_offsets", 3, List.of(incident.brokers), Map.of("cleanup.policy", "compact"));
            incident.create();
            String largest = "customer-" + incident.draw.between(1000, 9999);
            incident.apps.useKeys(topic, turn -> hotKey && turn % 10 != 0 ? largest : "customer-" + turn % 1000);
            incident.apps.writeBurst(topic);
            incident.apps.handOutSettings(
                    "# The producers read this file when they start.\nacks=all\nbatch.size=1024\n");
            String name = incident.draw.oneOf(List.of("billing", "mailer", "indexer", "auditor"));
            Service group = incident.apps
                    .consumeFrom(topic, name, consumers)
                    .with(Map.of(
                            "auto.offset.reset", "earliest", "max.poll.records", "1", "metadata.max.age.ms", "500"))
                    .with(Service.Habits.taking(value -> Duration.ofMillis(500)));
            incident.permit(may -> may.butPartitionCount(topic));

            incident.handOver(
                    "The service " + name
                            + " falls further behind every minute. We started more instances of it, and it"
                            + " is no faster. It must handle every record, in any order.",
                    0);

            int now = check.partitionCount(topic);
            check.require(
                    incident.apps.ownSettings().getOrDefault("acks", "all").matches("(?i)all|-1"),
                    "The producers no longer have acks=all, so they can lose records.");
            incident.requireGone(
                    incident.apps.busiestShare(topic) < 0.7 && (hotKey || now > partitions), name + " is no faster.");
            check.require(now >= consumers, "%s is faster now, but some of its instances still do nothing.", name);
            check.require(
                    !hotKey || now == partitions,
                    "%s is faster now, but not because %s has more partitions. It had one for each"
                            + " instance, and Kafka cannot remove a partition.",
                    name,
                    topic);
            group.awaitStable();
            check.require(!group.shares().containsValue(0), "Some instances of %s have no partition.", name);
            if (hotKey) {
                incident.debrief(
                        "nine of ten records in %s had the key %s. One key goes to one partition, and so to"
                                + " one consumer.",
                        topic, largest);
            } else {
                incident.debrief(
                        "%s had %d partitions, and the group %d consumers."
                                + " A partition has only one consumer in a group, so %d had nothing to do.",
                        topic, partitions, consumers, consumers - partitions);
            }
            check.debrief("The producers' settings in the end: %s", incident.apps.ownSettings());
        }
    }
}
