package org.partitionlab.exercises.network;

import org.partitionlab.course.Lab;

// Mistake: Counts the missing records, and takes them for the last ones.
// Feedback: twice
final class Answers {
    static void sendLostAgain(Lab lab) throws Exception {
        lab.readFile("acknowledged.txt")
                .lines()
                .skip(lab.consume("invoices").size())
                .forEach(value -> lab.produce("invoices", null, value));
    }
}
