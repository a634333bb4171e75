package org.partitionlab.exercises.unclean;

import org.partitionlab.course.Lab;
// Route: Starts only the broker that was in sync last.

final class Answers {
    static void restoreOrders(Lab lab) throws Exception {
        String described = lab.run("kafka-topics.sh --describe --topic orders").stdout();
        lab.restartBroker(Integer.parseInt(described.replaceFirst("(?s).*?(?:Isr|\\tElr): (\\d).*", "$1")));
    }
}
