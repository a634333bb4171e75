package org.partitionlab.classroom.internal.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.classroom.internal.marking.Sorted.ALTER;
import static org.partitionlab.classroom.internal.marking.Sorted.CREATE;

import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class LayoutsTest {
    /**
     * The input is the first name of the paths. Each file answers 03-alter, and is tagged with its number; one after a
     * {@code 2:} answers 02-create. Each row is given with the file that is used for 03-alter.
     */
    @ParameterizedTest
    @CsvFileSource(resources = "/marking/layouts.txt", delimiter = '|')
    void eachStudentHasOneRow(String paths, String rows) {
        Sorted sorted = Sorted.of(treeOf(paths), paths.substring(0, paths.indexOf('/')));

        assertThat(sorted.used(ALTER).entrySet().stream().map(String::valueOf).collect(Collectors.joining("; ")))
                .isEqualTo(rows);
    }

    static Tree treeOf(String paths) {
        Tree tree = new Tree();
        int number = 0;
        for (String file : paths.split("; ")) {
            String path = file.replaceFirst("^2:", "");
            String tag = String.valueOf(++number);
            var exercise = path.equals(file) ? ALTER : CREATE;
            tree.with(
                    path,
                    path.endsWith("/")
                            ? ""
                            : path.contains(".java") ? Sorted.java(exercise, tag) : Sorted.script(exercise, tag));
        }
        return tree;
    }
}
