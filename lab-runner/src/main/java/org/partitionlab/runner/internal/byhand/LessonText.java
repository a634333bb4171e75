package org.partitionlab.runner.internal.byhand;

import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.Lesson;

/** What the command {@code lesson} prints. */
final class LessonText {
    private LessonText() {}

    static String of(CourseUnit unit) {
        return Lesson.readByHand(unit.lessonFile()).introduction() + "The whole lesson is " + unit.lessonFile() + "\n";
    }
}
