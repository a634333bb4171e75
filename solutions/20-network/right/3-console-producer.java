package org.partitionlab.exercises.network;

import java.util.Set;
import java.util.stream.Collectors;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Message;

// Route: Sends them with the console producer.
final class Answers {
    static void sendLostAgain(Lab lab) throws Exception {
        Set<String> present =
                lab.consume("invoices").stream().map(Message::value).collect(Collectors.toSet());
        String lost = lab.readFile("acknowledged.txt")
                .lines()
                .filter(value -> !present.contains(value))
                .collect(Collectors.joining("\n"));
        lab.run("kafka-console-producer.sh --topic invoices", lost);
    }
}
