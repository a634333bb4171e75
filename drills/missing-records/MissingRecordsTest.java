package org.partitionlab.drills;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.NewPartitions;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.clients.Service;

@Exercise(settings = {Incident.NO_ELECTIONS, "offsets.topic.num.partitions=1"})
class MissingRecordsTest {
    @Task(1)
    void drill(Check check) {
        try (Incident incident = new Incident(check)) {
            int had = incident.draw.between(2, 4);
            int has = had + incident.draw.between(2, 3);
            List<List<Integer>> lists = Incident.spread(has, 2, incident.brokers);
            incident.topic(2, Incident.spread(3, 2, incident.brokers), Map.of());
            String topic = incident.topic(2, lists.subList(0, had), Map.of());
            incident.topic("__consumer_offsets", 3, List.of(incident.brokers), Map.of("cleanup.policy", "compact"));
            incident.create();
            String name = incident.draw.oneOf(List.of("billing", "mailer", "indexer", "auditor"));
            List<Integer> old = IntStream.range(0, had).boxed().toList();
            List<Integer> added = IntStream.range(had, has).boxed().toList();
            incident.apps.write(topic, old, incident.draw.between(300, 500), 0);
            old.forEach(partition -> check.commit(name, topic, partition, 0));
            Service group = incident.apps.consumeFrom(topic, name, 1).with(Map.of("metadata.max.age.ms", "200"));
            Set<String> backlog = incident.apps.written();
            incident.apps.command("start");

            group.pause();
            Stage.resultOf(check.cluster()
                    .admin()
                    .createPartitions(Map.of(topic, NewPartitions.increaseTo(has, lists.subList(had, has))))
                    .all());
            incident.apps.write(topic, added, incident.draw.between(10, 30), 0);
            group.resume();
            List<Ledger.Entry> skipped = incident.apps.skippedBy(group);
            incident.permit(may -> may.butOffsets(name));

            incident.handOver(
                    "Customers ask about records that " + name + " never handled, such as "
                            + skipped.get(2).value() + " and " + skipped.get(7).value()
                            + ". There may be more. Its log has no error, and it has no lag. Please have it"
                            + " handle them all."
                            + " It may handle newer records a second time, but none that is older than the"
                            + " missing ones.",
                    0);

            boolean complete = incident.apps.skippedBy(group).isEmpty();
            long replayed =
                    group.handled().doubled().stream().filter(backlog::contains).count();
            check.require(replayed == 0, "%s has handled %d older records a second time.", name, replayed);
            incident.requireGone(complete, name + " has still not handled every record.");
            incident.debrief(
                    "%s grew from %d partitions to %d. %s has auto.offset.reset=latest, so it skipped the"
                            + " %d records that reached the new ones before it noticed them.",
                    topic, had, has, name, skipped.size());
        }
    }
}
