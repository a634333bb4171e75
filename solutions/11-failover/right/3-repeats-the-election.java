// Route: Repeats the election until broker 1 leads.
package org.partitionlab.exercises.failover;

import org.apache.kafka.common.ElectionType;
import org.partitionlab.course.Lab;

final class Answers {

    static void restoreLeadership(Lab lab) throws Exception {
        lab.restartBroker(1);
        while (lab.layout().leadersByBroker().get(1) < 2) {
            lab.admin().electLeaders(ElectionType.PREFERRED, null);
        }
    }
}
