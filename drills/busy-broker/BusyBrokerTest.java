package org.partitionlab.drills;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Task;
import org.partitionlab.layout.Layout;

@Exercise(brokers = 4, settings = Incident.NO_ELECTIONS)
class BusyBrokerTest {
    @Task(1)
    void drill(Check check) {
        try (Incident incident = new Incident(check)) {
            int busy = incident.culprit();
            Map<String, String> even = new HashMap<>();
            for (int partitions : List.of(4, incident.draw.oneOf(List.of(4, 8)))) {
                List<List<Integer>> lists = Incident.spread(partitions, 3, incident.brokers);
                lists = lists.stream()
                        .map(list -> list.contains(busy) ? list : List.of(list.get(0), list.get(1), busy))
                        .toList();
                List<List<Integer>> busyFirst = lists.stream()
                        .map(list -> list.stream()
                                .sorted(Comparator.comparing(id -> id != busy))
                                .toList())
                        .toList();
                even.put(incident.topic(3, busyFirst, Map.of()), Incident.assignment(lists));
            }
            incident.create();
            boolean listsAreEven = incident.draw.between(0, 1) == 1;
            if (listsAreEven) {
                check.reassign(even);
            }

            incident.isAboutBalance();
            incident.handOver(
                    "Since last night's maintenance, the network card of broker " + busy
                            + " is at its limit, and the other brokers are idle. The disks are fine.",
                    0);

            Layout now = incident.layout();
            int most = now.partitions().size() / 4 + 1;
            incident.requireGone(
                    Collections.max(now.leadersByBroker().values()) <= most,
                    "one broker does far more work than the others.");
            check.require(
                    now.partitions().stream()
                                    .filter(partition -> partition.preferredLeader() == busy)
                                    .count()
                            <= most,
                    "The work is even now, but the next preferred election would give it back to broker %d.",
                    busy);
            incident.debrief(
                    listsAreEven
                            ? "broker %d took over every partition while the others were restarted."
                                    + " No preferred election ran afterwards."
                            : "broker %d was first in every replica list, so it was the preferred leader of"
                                    + " every partition.",
                    busy);
        }
    }
}
