package org.partitionlab.drills;

import java.util.Map;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Task;

@Exercise(brokers = 4, settings = Incident.NO_ELECTIONS)
class GhostBrokerTest {
    @Task(1)
    void drill(Check check) {
        try (Incident incident = new Incident(check)) {
            incident.topic(
                    3,
                    Incident.spread(incident.draw.between(2, 5), 3, incident.brokers),
                    Map.of("min.insync.replicas", "2"));
            incident.topic(2, Incident.spread(incident.draw.between(2, 4), 2, incident.brokers), Map.of());
            incident.create();
            int orphans = check.layout().replicasByBroker().getOrDefault(incident.culprit(), 0);
            check.cluster().removeBroker(incident.culprit());

            incident.handOver(
                    "The alert for under-replicated partitions has been on for a month."
                            + " We have restarted everything twice."
                            + " Every machine that we own is up, and clients notice nothing.",
                    orphans);

            incident.settle();
            incident.requireGone(incident.allInSync(), "the alert is on.");
            incident.debrief(
                    "broker %d was taken away for good while it still had %d replicas."
                            + " Kafka never replaces a replica by itself.",
                    incident.culprit(), orphans);
        }
    }
}
