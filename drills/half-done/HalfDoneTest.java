package org.partitionlab.drills;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Task;

@Exercise(
        brokers = 4,
        settings = {Incident.NO_ELECTIONS, Incident.LONG_MEMORY, "broker.session.timeout.ms=1500"})
class HalfDoneTest {
    @Task(1)
    void drill(Check check) {
        // With the same seed, the drill of the stuck move would have the same topics and the same culprit.
        var unused = check.draw().between(0, 1);
        try (Incident incident = new Incident(check)) {
            List<List<Integer>> lists =
                    new ArrayList<>(Incident.spread(incident.draw.between(5, 8), 2, incident.others()));
            // A new topic's lists must be equally long. Those that keep two replicas are shortened below.
            List<List<Integer>> withCulprit = lists.stream()
                    .map(list -> List.of(list.get(0), list.get(1), incident.culprit()))
                    .toList();
            String topic = incident.topic(2, withCulprit, Map.of());
            List<Integer> halfMoved = incident.draw.someOf(
                    3, IntStream.range(0, lists.size()).boxed().toList());
            for (int place = 0; place < halfMoved.size(); place++) {
                List<Integer> list = new ArrayList<>(lists.get(halfMoved.get(place)));
                list.add(place, incident.culprit());
                lists.set(halfMoved.get(place), list);
            }
            incident.topic(2, Incident.spread(3, 2, incident.others()), Map.of());
            incident.throttleBrokers(incident.draw.between(2, 10) * 10L);
            check.cluster().stopBroker(incident.culprit());
            incident.create();
            check.reassign(topic, Incident.assignment(lists));
            incident.apps.writeBacklog(topic, halfMoved);
            incident.throttleTopic(topic);
            incident.startAtOnce(incident.culprit());

            incident.handOver(
                    "Our own rebalancing script died halfway last week, and its author is on holiday."
                            + " Monitoring has been red ever since. Every topic should have two replicas."
                            + " We do not mind which two. Please put things in order.",
                    0);

            incident.settle();
            incident.requireGone(incident.allInSync(), "monitoring is red.");
            check.require(
                    check.layout().partitions(topic).stream()
                            .allMatch(partition -> partition.replicas().size() == 2),
                    "Monitoring is green, but not every topic has two replicas throughout.");
            incident.debrief(
                    "the script had added replicas of %s on broker %d, and removed neither the old ones nor"
                            + " its throttle. After a restart, that throttle kept the new ones from catching up.",
                    topic, incident.culprit());
        }
    }
}
