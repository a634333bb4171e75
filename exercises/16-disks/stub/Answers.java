package org.partitionlab.exercises.disks;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/** Replace each {@code todo()} with your answer. The lesson and its hints are in exercises/16-disks/README.adoc. */
final class Answers {

    /** Task 1: move each replica of "photos" from one disk of broker 2 to its other. Move nothing between brokers. */
    static void emptyDisk(Lab lab, String from, String to) throws Exception {
        todo();
    }

    /**
     * Task 2: move the one partition of "video" to this disk of broker 2, at no more than 5,000,000 bytes a second.
     * Leave no throttle.
     */
    static void moveVideo(Lab lab, String to) throws Exception {
        todo();
    }
}
