package org.partitionlab.classroom.internal.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.classroom.internal.marking.Sorted.ALTER;
import static org.partitionlab.classroom.internal.marking.Sorted.script;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnOutputTest {
    @TempDir
    Path folder;

    @TempDir
    Path elsewhere;

    private String page() throws IOException {
        Path page = elsewhere.resolve("page.html");
        StudentPage.write(page, new StudentMarks("kim", List.of(), List.of(), List.of(), 0));
        return Files.readString(page);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "all.zip/"})
    void whatAnEarlierRunWroteIsNamedAndIsNoStudent(String wrapper) throws IOException {
        StringWriter marks = new StringWriter().append('\uFEFF');
        new Sheets(marks, new StringWriter(), false).start(List.of(ALTER), List.of());
        Tree tree = new Tree()
                .with(wrapper + "kurs/kim/a.sh", script(ALTER, "kim"))
                .with(wrapper + "kurs/lee/a.sh", script(ALTER, "lee"))
                .with(wrapper + "zurück/pages/kim.html", page())
                .with(wrapper + "zurück/.DS_Store", "")
                .with(wrapper + "noten/marks.csv", marks.toString());

        Sorted sorted = Sorted.of(tree);

        assertThat(sorted.used(ALTER)).isEqualTo(Map.of("kim", "kim", "lee", "lee"));
        assertThat(sorted.files())
                .filteredOn(file -> file.reason().orElse(null) == Reason.OUTPUT)
                .extracting(FileUse::path)
                .containsExactly(wrapper + "noten/", wrapper + "zurück/");
    }

    @Test
    void aStudentWhoHandsBackTheirPageKeepsTheirRowAndSoDoesOneCalledFeedback() throws IOException {
        new Tree()
                .with("kim/kim.html", page())
                .with("feedback/kim.html", page())
                .with("feedback/a.sh", script(ALTER, "own"))
                .with("absent/", "")
                .with("pages/", "")
                .writeTo(folder);

        Stated stated = new Stated(Set.of(), Set.of(), Set.of(folder.resolve("pages")));

        assertThat(Sorted.of(Inbox.read(folder, Sorted.ROOT, stated)).used(ALTER))
                .isEqualTo(Map.of("kim", "?", "feedback", "own", "absent", "0"));
    }
}
