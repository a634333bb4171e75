package org.partitionlab.classroom.internal.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.classroom.internal.marking.GeneratedClass.Student;

/** {@code -Dmarking.seeds=5000} tries more classes. */
class GeneratedClassesTest {
    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("marking.seeds", 100));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noStudentIsLostMergedOrChangedAndEveryFileIsAccountedForOnce(long seed) {
        GeneratedClass generated = new GeneratedClass(seed);
        Tree tree = generated.tree(generated.students);

        Sorted whole = Sorted.of(tree, generated.given());

        assertThat(whole.rows().keySet())
                .as("%s", tree.paths())
                .containsExactlyInAnyOrderElementsOf(
                        generated.students.stream().map(Student::row).toList());
        for (Student student : generated.students) {
            assertThat(Sorted.MARKED.stream().map(exercise -> whole.used(student.row(), exercise)))
                    .as("%s", student.files().keySet())
                    .isEqualTo(student.expected());
        }
        for (String path : tree.paths()) {
            String below = path.substring(path.indexOf('/') + 1);
            assertThat(whole.files())
                    .as(path)
                    .filteredOn(use -> below.equals(use.path())
                            || below.startsWith(use.path().replaceFirst("/?$", "/")))
                    .hasSize(1);
        }

        List<Student> two = generated.students.subList(0, 2);
        Sorted alone = Sorted.of(generated.tree(two), generated.given());
        assertThat(alone.rows())
                .as("%s", generated.tree(two).paths())
                .containsKeys(two.get(0).row(), two.get(1).row());
        for (Student student : two) {
            assertThat(alone.rows().get(student.row()).notes())
                    .isEqualTo(whole.rows().get(student.row()).notes());
            assertThat(whole.files().stream().map(FileUse::line))
                    .containsAll(alone.files().stream().map(FileUse::line).toList());
        }
    }
}
