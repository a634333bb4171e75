package org.partitionlab.classroom.internal.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.partitionlab.classroom.internal.marking.Sorted.ALTER;
import static org.partitionlab.classroom.internal.marking.Sorted.CREATE;
import static org.partitionlab.classroom.internal.marking.Sorted.script;

import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatedTest {
    private static Tree classWith(String section) {
        return new Tree()
                .with(section + "/kim/a.sh", script(ALTER, "kim"))
                .with(section + "/lee/a.sh", script(CREATE, "lee"))
                .with("park/a.sh", script(ALTER, "park"));
    }

    @Test
    void aFolderThatMayBeSeveralStudentsIsNotMarkedAndItsNoteAsksWhich() {
        Sorted sorted = Sorted.of(classWith("mo"));

        assertThat(sorted.notes("mo")).contains("kim, lee may be several students", "--section", "--student");
        assertThat(sorted.rows().get("mo").notes())
                .allMatch(note -> note.leavesCellsEmpty() && !(note instanceof Note.ForTheStudent));
        assertThat(sorted.files()).extracting(FileUse::line).contains("mo/kim/a.sh: nothing tells whose it is");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mo", "mo.zip", "mo.zip/mo"})
    void theInstructorSettlesItEitherWay(String section) {
        Tree input = classWith(section);

        assertThat(Sorted.of(input, new Stated(Set.of(), Set.of("mo"), Set.of()))
                        .used(ALTER))
                .isEqualTo(Map.of("mo/kim", "kim", "mo/lee", "0", "park", "park"));
        assertThat(Sorted.of(input, new Stated(Set.of("mo"), Set.of(), Set.of()))
                        .used(CREATE))
                .isEqualTo(Map.of("mo", "lee", "park", "0"));
    }

    @Test
    void aNameThatIsNotInTheInputIsAnError() {
        Tree input = classWith("mo");

        assertThatThrownBy(() -> Sorted.of(input, new Stated(Set.of(), Set.of("di"), Set.of())))
                .hasMessage("--section di names no folder or zip of the input. The rows are mo, park.");
    }
}
