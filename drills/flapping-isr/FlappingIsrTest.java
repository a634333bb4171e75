package org.partitionlab.drills;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Task;

@Exercise(
        brokers = 4,
        network = true,
        settings = {Incident.NO_ELECTIONS, "replica.lag.time.max.ms=2000"})
class FlappingIsrTest {
    @Task(1)
    void drill(Check check) {
        try (Incident incident = new Incident(check)) {
            int one = incident.culprit();
            int other = incident.others().get(0);
            // Each of the two follows the other somewhere, and also follows others, so no broker alone is to blame.
            List<Integer> backwards = new ArrayList<>(incident.brokers);
            Collections.reverse(backwards);
            for (List<Integer> order : List.of(incident.brokers, backwards)) {
                incident.topic(3, Incident.spread(4, 3, order), Map.of("min.insync.replicas", "2"));
            }
            incident.create();
            // A follower behind the slow link falls out of the ISR at each write, and has caught up before the next.
            incident.apps.writeEvery(Duration.ofSeconds(4));
            check.cluster().network().delay(one, other, Duration.ofSeconds(2));
            incident.apps.writeToEachPartition(1);
            incident.permit(may -> may.butLink(one, other));

            incident.handOver(
                    "The alert for under-replicated partitions fires and clears, all day long. Each time"
                            + " that I look, every broker is up. Some writes take seconds.",
                    0);

            incident.requireGone(check.cluster().network().faults().isEmpty(), "the alert comes and goes.");
            incident.settle();
            incident.debrief(
                    "the network link between brokers %d and %d was slow. Where one of them led and the"
                            + " other followed, the follower left the ISR after each write.",
                    Math.min(one, other), Math.max(one, other));
        }
    }
}
