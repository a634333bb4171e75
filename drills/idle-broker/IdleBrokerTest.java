package org.partitionlab.drills;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Task;
import org.partitionlab.layout.Layout;

@Exercise(
        brokers = 4,
        settings = {Incident.NO_ELECTIONS, "offsets.topic.num.partitions=4"})
class IdleBrokerTest {
    @Task(1)
    void drill(Check check) {
        try (Incident incident = new Incident(check)) {
            int idle = incident.culprit();
            boolean holds = incident.draw.between(0, 1) == 1;
            int first = incident.draw.oneOf(List.of(4, 8));
            incident.topic(2, placed(first, 2, holds, incident), Map.of());
            incident.topic(2, placed(12 - first, 2, holds, incident), Map.of());
            incident.topic(OFFSETS, 3, placed(4, 3, holds, incident), Map.of("cleanup.policy", "compact"));
            incident.create();

            incident.isAboutBalance();
            incident.handOver(
                    "We added broker " + idle + " last week, and clients still send it nothing."
                            + " It should take a quarter of everything: of the stored copies, of the clients' traffic,"
                            + " and of the work for consumer groups. And it should stay that way.",
                    holds ? 0 : 6 + 3);

            Layout now = check.layout();
            Layout own = now.only(now.topics().stream()
                    .filter(topic -> !topic.equals(OFFSETS))
                    .toArray(String[]::new));
            incident.requireGone(
                    now.leadersByBroker().getOrDefault(idle, 0) > 0, "clients send broker " + idle + " nothing.");
            for (Layout part : List.of(own, now.only(OFFSETS))) {
                long replicas = part.partitions().stream()
                        .mapToInt(partition -> partition.replicas().size())
                        .sum();
                long leads = part.partitions().stream()
                        .filter(partition -> partition.leader() == idle && partition.preferredLeader() == idle)
                        .count();
                check.require(
                        part.replicasByBroker().getOrDefault(idle, 0) >= replicas / 4
                                && leads >= part.partitions().size() / 4,
                        "Broker %d works now, but it does not yet have its quarter of everything."
                                + " Of %s, it holds %d of %d replicas, and is both the leader and the"
                                + " preferred leader of %d of %d partitions.",
                        idle,
                        String.join(" and ", part.topics()),
                        part.replicasByBroker().getOrDefault(idle, 0),
                        replicas,
                        leads,
                        part.partitions().size());
            }
            check.requireNoNeedlessOrder(partition -> !partition.replicas().contains(idle));
            incident.debrief(
                    holds
                            ? "broker %d had its share of the replicas, but was first in no list, and so"
                                    + " led nothing. That held for %s too."
                            : "Kafka moves nothing to a new broker, so broker %d had no replica:"
                                    + " none of your topics, and none of %s.",
                    idle,
                    OFFSETS);
        }
    }

    private static final String OFFSETS = "__consumer_offsets";

    /** On the old brokers. If the new one {@code holds} its share, it is last in those lists. */
    private static List<List<Integer>> placed(int partitions, int factor, boolean holds, Incident incident) {
        List<List<Integer>> lists = new ArrayList<>(Incident.spread(partitions, factor, incident.others()));
        for (int number = 0; holds && number < partitions * factor / 4; number++) {
            List<Integer> list = new ArrayList<>(lists.get(number));
            list.set(factor - 1, incident.culprit());
            lists.set(number, list);
        }
        return lists;
    }
}
