package org.partitionlab.classroom.internal.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
    private static List<String> labels(String text) {
        return Roster.of(text, "roster.csv").students().stream()
                .map(Enrolled::label)
                .toList();
    }

    /** Whose the row is; "-" for nobody's. */
    private static String owner(String roster, String row, String... others) {
        Roster read = Roster.of(roster.replace("\\n", "\n"), "roster.csv");
        var matching = new Matching(
                read, Stream.concat(Stream.of(row), Stream.of(others)).toList());
        List<String> owners = read.students().stream()
                .filter(student -> matching.workOf(student).equals(Optional.of(row)))
                .map(Enrolled::label)
                .toList();
        assertThat(matching.whyNobodys(row).isPresent()).isEqualTo(owners.isEmpty());
        return owners.isEmpty() ? "-" : String.join(" and ", owners);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name,ID\nKim Lee,1\nAna Díaz,2\n",
                "Name,ID\nKim Lee,1.0\nAna Díaz,\"2,00\"\n",
                "sep=;\nName;ID\nKim Lee;1\nAna Díaz;2",
                "Kafka, spring term\n\n\"ID\"\t\"Full name\"\t\n1\t Kim  Lee \t\n\t\t\n2\tAna Díaz\t\nTotal\t2\t\n",
                "First name,Last name,ID number,Email address\nKim,Lee,1,k@example.org\nAna,Díaz,2,a@example.org\n",
                "Name;Vorname;Matrikelnummer\nLee;Kim;1\nDíaz;Ana;2\n",
                "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#1,Lee,Kim,#\n#2,Díaz,Ana,#\n",
                "Name,ID,Group\nKim Lee,1,A\nName,ID,Group\nAna Díaz,2,A\nKim Lee,1,B\n"
            })
    void howARosterWasSavedChangesNoStudent(String text) {
        assertThat(labels(text)).containsExactly("Kim Lee (1)", "Ana Díaz (2)");
    }

    @Test
    void eachLineThatIsNoStudentIsNamed() {
        Roster canvas = Roster.of(
                "Title\nStudent,ID,SIS Login ID\n    Points Possible,,\n\"Lee, Kim\",123,klee\n\"Student, Test\",9,x\n",
                "");

        assertThat(canvas.students()).extracting(Enrolled::label).containsExactly("Lee, Kim (123)");
        assertThat(canvas.leftOut())
                .containsExactly(
                        "line 1: it is above the header",
                        "line 3: \"Points Possible\" is no student",
                        "line 5: \"Student, Test\" is no student");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Kim Lee\\nAna Diaz              | has no header
            Name,ID\\n"Kim Lee,1\\nAna,2    | quote that is not closed
            Name,ID                         | no student under it
            Name,ID\\nLee, Kim,1            | line 2 has more cells than the header
            Name\\nKim Lee\\nKim Lee        | in lines 2 and 3
            Name,ID\\nKim Lee,2.02E+11      | a spreadsheet has rounded
            Name,ID\\nAna D\uFFFDaz,1       | save the file as UTF-8
            """)
    void aRosterThatCannotBeReadGetsItsCause(String text, String words) {
        assertThatThrownBy(() -> labels(text.replace("\\n", "\n"))).hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Name\\nKim Lee                                         | Lee_Kim                  | Kim Lee
            Name\\nLee, Kim                                        | Section A/kim.lee        | Lee, Kim
            Name\\nKim Lee                                         | Kim Lee (12345)          | Kim Lee
            Name\\nAna Díaz                                        | diazana (7)              | Ana Díaz
            Name,Email\\nKim Lee,klee@example.org                  | klee                     | Kim Lee (klee)
            Name,ID\\nKim Lee,1001                                 | lab3-01001-kim-lee-final | Kim Lee (1001)
            성,이름\\n김,민수                                         | 김민수                    | 민수 김
            Student,ID,SIS User ID\\nKim Lee,123,a\\nKim Lee,124,b | leekim (124)             | Kim Lee (124)
            Identifier,Full name\\nParticipant 55,Kim Park         | Kim Lee (55)             | Kim Park (55)
            Identifier,Full name\\nParticipant 555,Kim Lee         | Kim Lee (556)            | -
            Name,ID\\nKim Lee,55                                   | Ana Diaz (55)            | -
            Name\\nKim Lee                                         | kim                      | -
            Name\\nKim Lee                                         | Kim Lee Park             | -
            Name,ID\\nKim Lee,3                                    | lab 3                    | -
            Name,Username\\nKim Lee,ana\\nAna,x                    | ana                      | -
            """)
    void workIsGivenOnlyByAWholeNameOrAnId(String roster, String row, String owner) {
        assertThat(owner(roster, row)).isEqualTo(owner);
    }

    @Test
    void workWithNoNameMayBeAnybodysAndAStrangersIsNobodys() {
        Roster roster = Roster.of("Name\nKim Lee", "");

        assertThat(new Matching(roster, List.of("hand-in (2)", "mo"))
                        .perhapsOf(roster.students().get(0)))
                .containsExactly("hand-in (2)");
    }

    @Test
    void theAssignmentsNameIsNobodysAndTwoPiecesOfWorkAreNotChosenBetween() {
        String roster = "identifier,github_username\nKim Lee,klee";

        assertThat(owner(roster, "streams-klee", "streams-ana", "streams-mo")).isEqualTo("Kim Lee (klee)");
        assertThat(owner(roster, "klee", "kim lee")).isEqualTo("-");
    }
}
