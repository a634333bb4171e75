// Route: Shortens the retention, and restores it with the next command.
package org.partitionlab.exercises.careful;

import org.partitionlab.course.Lab;

final class Answers {

    static void trimEvents(Lab lab) throws Exception {
        lab.run("kafka-configs.sh --alter --topic events --add-config retention.ms=345600000");
        lab.run("kafka-configs.sh --alter --topic events --delete-config retention.ms");
    }
}
