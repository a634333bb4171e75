// Route: Copies with the console consumer and the console producer, and deletes the old topic last.
package org.partitionlab.exercises.shrink;

import org.partitionlab.course.Lab;

final class Answers {

    static void migrateClicks(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic clicks-v2 --partitions 2");
        lab.run("kafka-console-consumer.sh --topic clicks --from-beginning --property print.key=true"
                + " --max-messages " + lab.consume("clicks").size() + " > all.txt");
        // Newer releases print a warning about --property among the records.
        String records = lab.readFile("all.txt").replaceAll("(?m)^[^\t\n]*\n", "");
        lab.run("kafka-console-producer.sh --topic clicks-v2 --property parse.key=true", records);
        lab.run("kafka-topics.sh --delete --topic clicks");
    }
}
