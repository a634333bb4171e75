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
 * @param drillsByHand how many drills their hand-in says are DONE
 */
public record StudentMarks(
        String student, List<TaskMark> tasks, List<Note> notes, List<FileUse> files, int drillsByHand) {

    public List<Mark> marks() {
        return tasks.stream().map(TaskMark::mark).toList();
    }

    List<Note.ForTheStudent> notesForTheStudent() {
        return notes.stream()
                .filter(Note.ForTheStudent.class::isInstance)
                .map(Note.ForTheStudent.class::cast)
                .toList();
    }

    StudentMarks inBrief() {
        return new StudentMarks(
                student,
                tasks.stream().map(TaskMark::inBrief).toList(),
                notes.stream()
                        .filter(note -> note.leavesCellsEmpty() || note instanceof Note.Unmatched)
                        .toList(),
                List.of(),
                drillsByHand);
    }

    /** Whether the row has a total, and is known to be one student's. */
    public boolean isSettled() {
        return total().isPresent() && notes.stream().noneMatch(Note.Unmatched.class::isInstance);
    }

    int count(Mark mark) {
        return Collections.frequency(marks(), mark);
    }

    /** Empty if any mark is unknown. */
    public OptionalInt total() {
        return count(Mark.UNKNOWN) > 0 ? OptionalInt.empty() : OptionalInt.of(count(Mark.EARNED));
    }
}
