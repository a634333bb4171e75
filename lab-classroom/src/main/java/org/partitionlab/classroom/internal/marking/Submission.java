package org.partitionlab.classroom.internal.marking;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.partitionlab.classroom.internal.marking.Unpacker.Delivery;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** One student's part of the input. It is read when its turn comes, so only one student's files are in memory. */
public final class Submission {
    private final String student;
    private final String fileName;
    private final List<Delivery> deliveries;
    private final Owners.Evidence evidence;
    private final Syllabus syllabus;

    Submission(
            String student, String fileName, List<Delivery> deliveries, Owners.Evidence evidence, Syllabus syllabus) {
        this.evidence = evidence;
        this.student = student;
        this.fileName = fileName;
        this.deliveries = deliveries;
        this.syllabus = syllabus;
    }

    public String student() {
        return student;
    }

    /** For their page and their transcripts. */
    public String fileName() {
        return fileName;
    }

    /** Reads the files, and chooses among them for these exercises. */
    Work read(List<ExerciseFolder> exercises) throws IOException {
        boolean late = deliveries.stream()
                .flatMap(delivery -> delivery.named().stream())
                .anyMatch(PlatformName::late);
        List<HandedIn> files = Unpacker.read(deliveries, syllabus);
        List<String> names = new Owners(syllabus, evidence).possible(files);
        Optional<Note.Whose> doubt = names.isEmpty() ? Optional.empty() : Optional.of(new Note.Whose(student, names));
        return new Work(files, late, doubt, exercises, syllabus);
    }
}
