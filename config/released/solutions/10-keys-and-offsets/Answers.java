package org.partitionlab.exercises.keys;

import org.partitionlab.course.Lab;

/** One way to solve 10-keys-and-offsets. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /**
     * Task 1: the key for one position report.
     *
     * @param truck such as "truck-7"
     * @param city where it is now
     * @param reportNumber counts up with each of this truck's reports
     */
    static String keyFor(String truck, String city, int reportNumber) {
        return truck;
    }

    /** Task 2: the value of the record at this partition and offset of "trucks_gps". */
    static String readOne(Lab lab, int partition, long offset) throws Exception {
        return lab.run("kafka-console-consumer.sh --topic trucks_gps --partition " + partition + " --offset " + offset
                        + " --max-messages 1")
                .stdout()
                .strip();
    }

    /**
     * Task 3: {@code written} records went to a partition, and the oldest {@code deleted} were deleted. Which offset
     * does the next one get?
     */
    static long nextOffset(int written, int deleted) {
        return written;
    }

    /**
     * Task 4: create the topic with the fewest partitions that let one group keep up. Both rates are in records a
     * second.
     */
    static void createSized(Lab lab, String topic, int target, int perConsumer) throws Exception {
        int consumers = (target + perConsumer - 1) / perConsumer;
        lab.run("kafka-topics.sh --create --topic " + topic + " --partitions " + consumers);
    }
}
