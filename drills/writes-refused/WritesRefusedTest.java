package org.partitionlab.drills;

import java.util.Map;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Task;

@Exercise(
        brokers = 4,
        settings = {Incident.NO_ELECTIONS, "broker.session.timeout.ms=1500"})
class WritesRefusedTest {
    @Task(1)
    void drill(Check check) {
        try (Incident incident = new Incident(check)) {
            int factor = incident.draw.between(2, 3);
            int partitions = incident.draw.between(4, 8);
            incident.topic(3, Incident.spread(4, 3, incident.brokers), Map.of("min.insync.replicas", "2"));
            String strict = incident.topic(
                    factor,
                    Incident.spread(partitions, factor, incident.brokers),
                    Map.of("min.insync.replicas", "" + factor));
            incident.topic(2, Incident.spread(4, 2, incident.brokers), Map.of());
            incident.create();
            check.cluster().stopBroker(incident.culprit());

            incident.handOver(
                    "Since this morning, the producer of " + strict + " fails on many of its writes, though not on all."
                            + " The other producers are fine, and nobody has deployed anything.",
                    0);

            incident.settle();
            incident.requireGone(
                    check.layout().partitions(strict).stream()
                            .allMatch(partition -> partition.isr().size() >= factor),
                    "the producer of " + strict + " gets errors.");
            incident.apps.writeToEachPartition(1);
            incident.debrief(
                    "broker %d was down. %s has %d replicas and min.insync.replicas=%3$d, so it refuses"
                            + " acks=all as soon as one is missing.",
                    incident.culprit(), strict, factor);
        }
    }
}
