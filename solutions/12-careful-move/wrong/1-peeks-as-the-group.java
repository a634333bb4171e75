// Mistake: Looks at the oldest unread record with --group archiver, which commits.
// Feedback: had offset 300 in events-0, and your answer gave it offset 301
package org.partitionlab.exercises.careful;

import org.partitionlab.course.Lab;

final class Answers {

    static void trimEvents(Lab lab) throws Exception {
        lab.writeFile("show.properties", "print.timestamp=true\n");
        lab.run("kafka-console-consumer.sh --topic events --group archiver --max-messages 1"
                + " --formatter-config show.properties");
        lab.run("kafka-configs.sh --alter --topic events --add-config retention.ms=345600000");
        lab.run("kafka-consumer-groups.sh --describe --group archiver");
    }
}
