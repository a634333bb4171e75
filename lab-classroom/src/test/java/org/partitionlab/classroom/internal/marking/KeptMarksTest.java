package org.partitionlab.classroom.internal.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.classroom.internal.marking.KeptMarks.Tried;
import org.partitionlab.classroom.internal.marking.TaskMark.Result;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

class KeptMarksTest {
    @TempDir
    Path folder;

    private String key(long seed, int task, String work, ExerciseFolder exercise) throws IOException {
        var answers = new HandedIn.Answers(HandedIn.Language.BASH, work, Map.of(), true);
        return new KeptMarks(List.of(seed), List.of(Files.createDirectories(folder.resolve("release"))))
                .keyOf(exercise, task, List.of(new HandedIn("", "", List.of("answers.sh"), "", answers)));
    }

    @Test
    void theKeyChangesWithTheWorkTheCheckTheSeedAndTheRelease() throws IOException {
        ExerciseFolder exercise = new ExerciseFolder(folder, "01-sample");
        Path check = Files.createDirectories(exercise.folder().resolve("src/test/java"))
                .resolve("SampleTest.java");
        Files.writeString(check, "one");
        List<String> keys = new ArrayList<>(List.of(key(1, 1, "a", exercise)));
        assertThat(key(1, 1, "a", exercise)).isEqualTo(keys.get(0));

        keys.addAll(List.of(key(2, 1, "a", exercise), key(1, 2, "a", exercise), key(1, 1, "b", exercise)));
        Files.writeString(check, "two");
        keys.add(key(1, 1, "a", exercise));
        Files.writeString(folder.resolve("release/Judge.class"), "new");
        keys.add(key(1, 1, "a", exercise));

        assertThat(keys).doesNotHaveDuplicates();
    }

    @Test
    void aLabFaultAnotherKeyAndADamagedFileAreRunAgain() throws IOException {
        KeptMarks kept = new KeptMarks(List.of(), List.of());
        kept.keep(folder, "key", new Tried(Result.LAB_FAULT, "", ""));
        assertThat(kept.find(folder, "key")).isEmpty();

        Tried wrong = new Tried(Result.WRONG, "why", "$ ls");
        kept.keep(folder, "key", wrong);
        assertThat(kept.find(folder, "key")).contains(wrong);
        assertThat(kept.find(folder, "other")).isEmpty();

        Files.writeString(folder.resolve("mark.json"), "{\"format\":1,");
        assertThat(kept.find(folder, "key")).isEmpty();
    }

    @Test
    void theMarksFileIsReplacedOnlyIfItIsWhatTheSameCommandWrote() throws IOException {
        Path file = folder.resolve("marks.csv");
        MarksFile marks = new MarksFile(file, List.of("class"), folder.resolve("runs"));
        try (var first = marks.open()) {
            first.append("kim,1\n").flush();
        }
        try (var again = marks.open()) {
            again.append("kim,2\n").flush();
        }
        assertThat(file).content().isEqualTo("\uFEFFkim,1\n");
        marks.finish();
        assertThat(file).content().isEqualTo("\uFEFFkim,2\n");
        assertThatThrownBy(new MarksFile(file, List.of("other"), folder.resolve("runs"))::open)
                .hasMessageContaining("exists already");

        Files.writeString(file, "\uFEFFkim,3\n");

        assertThatThrownBy(marks::open).hasMessageContaining("was changed after grade wrote it");
        assertThat(file).content().contains("kim,3");
    }
}
