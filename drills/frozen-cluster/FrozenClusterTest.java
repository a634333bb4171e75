package org.partitionlab.drills;

import java.util.List;
import java.util.Map;
import org.partitionlab.cluster.Controllers;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.MayChange;
import org.partitionlab.course.Task;

// With Kafka's own session time-out, the brokers have time to find a controller that returns.
@Exercise(
        controllers = 3,
        settings = {Incident.NO_ELECTIONS, "broker.session.timeout.ms=9000"})
class FrozenClusterTest {
    @Task(1)
    void drill(Check check) {
        try (Incident incident = new Incident(check)) {
            incident.topic(
                    3,
                    Incident.spread(incident.draw.between(2, 5), 3, incident.brokers),
                    Map.of("min.insync.replicas", "2"));
            incident.topic(2, Incident.spread(incident.draw.between(2, 4), 2, incident.brokers), Map.of());
            incident.create();
            Controllers controllers = check.cluster().controllers();
            List<Integer> down = incident.draw.someOf(2, controllers.ids());
            stopAndLeaveNoLeader(controllers, down);
            incident.permit(may -> may.butNewTopic(MayChange.ANY_TOPIC)
                    .because("A request that has timed out can still be carried out later."));

            incident.handOver(
                    "Since this morning we cannot create a topic: the command hangs, and then times out."
                            + " Kafka cannot be down, because our applications are working. Please see to"
                            + " it that one more failure does not bring this back.",
                    0);

            incident.requireGone(controllers.hasQuorum(), "no topic can be created.");
            check.createTopic("created-by-the-check", "1");
            check.require(
                    down.stream().allMatch(controllers::isRunning),
                    "Topics can be created again, but one more failure would bring the trouble back.");
            incident.debrief(
                    "controllers %d and %d were down. One of three is no majority, so the metadata could not change.",
                    down.get(0), down.get(1));
        }
    }

    /** One that is left alone as the active one would go on answering for some seconds. */
    private static void stopAndLeaveNoLeader(Controllers controllers, List<Integer> down) {
        while (!down.contains(controllers.active())) {
            int survivor = controllers.active();
            controllers.stop(survivor);
            controllers.start(survivor);
        }
        int active = controllers.active();
        down.stream().filter(id -> id != active).forEach(controllers::stop);
        controllers.stop(active);
    }
}
