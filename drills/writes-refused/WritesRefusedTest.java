package org.partitionlab.drills;

import java.util.List;
import java.util.Map;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Task;

@Exercise(
        brokers = 4,
        settings = {Incident.NO_ELECTIONS, Incident.LONG_MEMORY, "broker.session.timeout.ms=1500"})
class WritesRefusedTest {
    @Task(1)
    void drill(Check check) {
        try (Incident incident = new Incident(check)) {
            int factor = incident.draw.between(2, 3);
            List<List<Integer>> lists = Incident.spread(incident.draw.between(4, 8), factor, incident.brokers);
            incident.topic(3, Incident.spread(4, 3, incident.brokers), Map.of("min.insync.replicas", "2"));
            String strict = incident.topic(factor, lists, Map.of());
            incident.topic(2, Incident.spread(4, 2, incident.brokers), Map.of());

            boolean throttled = incident.draw.between(0, 2) > 0;
            if (throttled) {
                incident.throttleBrokers(incident.draw.between(2, 10) * 10L);
            }
            check.cluster().stopBroker(incident.culprit());
            incident.create();
            if (throttled) {
                // The culprit is in the first list, and in the fourth.
                incident.apps.writeBacklog(strict, List.of(0, 3));
                incident.throttleTopic(strict);
                incident.startAtOnce(incident.culprit());
            }
            incident.set(strict, "min.insync.replicas", factor);

            incident.handOver(
                    "Since this morning, the producer of " + strict + " fails on many of its writes, though not on all."
                            + " The other producers are fine, and nobody has deployed anything.",
                    0);

            incident.settle();
            incident.requireGone(
                    check.layout().partitions(strict).stream()
                            .allMatch(partition -> partition.isr().size() >= factor),
                    "the producer of " + strict + " gets errors.");

            incident.debrief(
                    "broker %d %s. %s has %d replicas and min.insync.replicas=%4$d, so it refuses acks=all"
                            + " as soon as one is not in sync.",
                    incident.culprit(),
                    throttled ? "could not catch up after a restart, because of a forgotten throttle" : "was down",
                    strict,
                    factor);
        }
    }
}
