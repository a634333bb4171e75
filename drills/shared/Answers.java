package org.partitionlab.drills;

import static org.partitionlab.course.Lab.todo;

import org.partitionlab.course.Lab;

/** No drill is answered in Java. This hands over to a script, when the course checks its own drills. */
final class Answers {
    static void repair(Lab lab, String symptom) {
        todo();
    }
}
