package org.partitionlab.classroom.internal.marking;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.partitionlab.classroom.internal.marking.TaskMark.Mark;

/**
 * One student's results.
 *
 * @param student their name
 * @param tasks in the course's order
 * @param notes which files were used, and why tasks were not DONE
 * @param files what became of each of their files
 */
public record StudentMarks(String student, List<TaskMark> tasks, List<Note> notes, List<FileUse> files) {

    public List<Mark> marks() {
        return tasks.stream().map(TaskMark::mark).toList();
    }

    List<Note.ForTheStudent> notesForTheStudent() {
        return notes.stream()
                .filter(Note.ForTheStudent.class::isInstance)
                .map(Note.ForTheStudent.class::cast)
                .toList();
    }

    int count(Mark mark) {
        return Collections.frequency(marks(), mark);
    }

    /** Empty if any mark is unknown. */
    public OptionalInt total() {
        return count(Mark.UNKNOWN) > 0 ? OptionalInt.empty() : OptionalInt.of(count(Mark.EARNED));
    }
}
