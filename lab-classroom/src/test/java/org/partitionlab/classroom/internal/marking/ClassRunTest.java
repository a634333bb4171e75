package org.partitionlab.classroom.internal.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.partitionlab.classroom.internal.handin.Manifest;
import org.partitionlab.classroom.internal.roster.Roster;

/** Whole runs on work that has nothing to run: hand-ins by hand, and a roster. */
class ClassRunTest {
    private static final String BY_HAND = """
            {"format": 1, "byHand": [
              {"unit": "03-alter", "task": 1, "outcome": "DONE", "transcript": "$ kafka-topics.sh --alter"},
              {"unit": "03-alter", "task": 2, "outcome": "WRONG", "transcript": ""},
              {"unit": "../../escape", "task": 1, "outcome": "DONE", "transcript": ""},
              {"unit": "ghost-broker", "task": 1, "outcome": "DONE", "transcript": ""}]}
            """;

    @TempDir
    Path folder;

    private void handIn(String student, String manifest) throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("class").resolve(student))
                        .resolve(Manifest.FILE_NAME),
                manifest);
    }

    private List<String> rows(String input, boolean countsByHand, String roster) throws Exception {
        StringWriter marks = new StringWriter();
        var run = new ClassRun(
                new Marker.Terms(List.of(Sorted.ALTER), 60, 1, countsByHand),
                Files.createDirectories(folder.resolve("runs")),
                folder.resolve("pages"),
                line -> {});
        Roster enrolled = roster == null ? null : Roster.read(Files.writeString(folder.resolve("roster.csv"), roster));
        try (Inbox inbox = Inbox.read(folder.resolve(input), Sorted.ROOT, Sorted.NOTHING)) {
            run.mark(ClassList.of(inbox.submissions(), enrolled), inbox.strays(), null, marks);
        }
        return marks.toString().lines().toList();
    }

    @Test
    void workByHandIsShownApartAndCountsOnlyIfAsked() throws Exception {
        handIn("kim", BY_HAND);

        assertThat(rows("class", false, null).get(1))
                .startsWith("kim,0,0,0,0,")
                .contains("earns no mark: DONE 03-alter task 1, drill 2; 1 tried and not DONE; 1 outside");
        assertThat(rows("class/kim", true, null))
                .satisfiesExactly(
                        header -> assertThat(header).endsWith("task 3,total,drills,notes"),
                        row -> assertThat(row).startsWith("kim,1,0,0,1,1,"));
        assertThat(folder.resolve("runs/kim/by-hand").toFile().list())
                .containsExactlyInAnyOrder("03-alter-task-1.txt", "03-alter-task-2.txt", "drill-2.txt");
        assertThat(folder.resolve("runs/kim/by-hand/03-alter-task-1.txt")).hasContent("$ kafka-topics.sh --alter");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"format": 2, "more": []}          | from a later release
            {"format": 1, "byHand": [          | it is damaged
            {"format": 1, "byHand": [null]}    | it is damaged
            {"format": 1, "byHand": [{}]}      | it is damaged
            """)
    void aHandInThatCannotBeReadGivesNoZero(String manifest, String words) throws Exception {
        handIn("kim", manifest);

        assertThat(rows("class", true, null).get(1)).startsWith("kim,,,,,").contains(words);
    }

    @Test
    void everyEnrolledStudentGetsARowAndNoWorkIsGivenByAGuess() throws Exception {
        for (String student : List.of("lee-kim", "Ana", "Sam Roe", "index")) {
            handIn(student, BY_HAND);
        }

        List<String> rows =
                rows("class", true, "Name,ID\nKim Lee,1001\nAna Diaz,1002\n<b>Zoe,1003\nSam Roe,1004\nSam Roe,1005\n");

        assertThat(rows.subList(1, rows.size()))
                .map(row -> row.replace("\"", "").replaceFirst("(\\. Rename|( \\| )?03-alter: missing).*", ""))
                .containsExactly(
                        "Kim Lee (1001),1,0,0,1,1,",
                        "Ana Diaz (1002),,,,,,not marked: Ana may be their work. See the rows at the end",
                        "<b>Zoe (1003),0,0,0,0,0,handed in nothing",
                        "Sam Roe (1004),,,,,,not marked: Sam Roe may be their work. See the rows at the end",
                        "Sam Roe (1005),,,,,,not marked: Sam Roe may be their work. See the rows at the end",
                        "Ana,1,0,0,1,1,given to no student: it matches nobody on the roster",
                        "Sam Roe,1,0,0,1,1,given to no student: it matches Sam Roe (1004) and Sam Roe (1005)",
                        "index,1,0,0,1,1,given to no student: it matches nobody on the roster");
        assertThat(folder.resolve("pages").toFile().list()).hasSize(9);
        assertThat(folder.resolve("pages/index.html"))
                .content()
                .contains(
                        "href=\"Kim%20Lee%20%281001%29.html\"",
                        "href=\"Ana%20Diaz%20%281002%29.html\"",
                        "href=\"index%7E2.html\"",
                        "&lt;b&gt;Zoe",
                        "5 x missing",
                        "5 of 5",
                        "matches nobody on the roster")
                .doesNotContain("<b>");
        assertThat(folder.resolve("pages/Sam Roe (1004).html")).content().doesNotContain("1005", "Kim", "index.html");
    }
}
