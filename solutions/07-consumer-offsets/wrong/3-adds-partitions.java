// Mistake: Adds partitions, so that some land on broker 4.
// Feedback: would look for their commits in the wrong place
package org.partitionlab.exercises.offsets;

import org.partitionlab.course.Lab;

final class Answers {

    static void closeTheGap(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --alter --topic __consumer_offsets --partitions 66");
    }
}
