package org.partitionlab.course.internal.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.course.internal.record.Outcome;

class DrillFolderTest {
    @TempDir
    Path root;

    private DrillFolder drill;

    private Path write(String name, String text) throws IOException {
        Path file = root.resolve("drills").resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    @BeforeEach
    void writeADrill() throws IOException {
        for (String file : ("pom.xml target/classes/A.class shared/Answers.java shared/Harm.java shared/diagnose.sh"
                        + " fire/README.adoc fire/FireTest.java fire/._FireTest.java fire/repair.sh"
                        + " fire/.progress.json fire/shortcuts/.DS_Store")
                .split(" ")) {
            write(file, "");
        }
        write("fire/README.adoc", "= It is hot\r\n:needs: 03\r\n");
        drill = new DrillFolder(root, "fire");
    }

    @Test
    void underItsNumberADrillKeepsItsNameAndAnyProgressFromTheFolderWithThatName(@TempDir Path copy)
            throws IOException {
        for (var file : DrillFolder.handedOut(root).entrySet()) {
            Files.createDirectories(copy.resolve(file.getKey()).getParent());
            Files.writeString(copy.resolve(file.getKey()), file.getValue());
        }
        DrillFolder numbered = DrillFolder.all(copy).get(0);
        assertThat(numbered.name()).isEqualTo("fire");
        assertThat(numbered.lesson().needs()).containsExactly("03");
        assertThat(numbered.progressFolder()).isEqualTo(copy.resolve("drills/01"));
        assertThat(DrillFolder.handedOut(copy)).isEqualTo(DrillFolder.handedOut(root));

        Files.writeString(
                Files.createDirectory(copy.resolve("drills/fire")).resolve(ProgressFile.NAME),
                "{\"format\": 1, \"tasks\": {\"1\": \"DONE\"}}");

        assertThat(DrillFolder.all(copy)).containsExactly(numbered);
        assertThat(ProgressFile.read(numbered).byHand()).containsEntry(DrillFolder.TASK, Outcome.DONE);
    }

    @Test
    void aFolderWithAReadmeIsADrillAndOnlyItsJavaAndItsReadmeAreHandedOut() {
        assertThat(DrillFolder.all(root)).containsExactly(drill);
        assertThat(drill.testSources())
                .map(drill::display)
                .containsExactly("drills/fire/FireTest.java", "drills/shared/Harm.java");
        assertThat(DrillFolder.handedOut(root).keySet())
                .map(Path::toString)
                .containsExactly(
                        "drills/01/DrillTest.java",
                        "drills/01/README.adoc",
                        "drills/shared/Answers.java",
                        "drills/shared/Harm.java");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Mistake: Runs: away.\n# Feedback: still there\nrun\n",
                "# Mistake: Runs: away.\n# Feedback: still there \nrun",
                "\uFEFF# Mistake: Runs: away.\r\n# Feedback: still there\r\nrun\r\n"
            })
    void aShortcutIsTheSameHoweverItWasSaved(String text) throws IOException {
        Path file = write("fire/shortcuts/run.sh", text);

        assertThat(DrillScript.shortcutsOf(drill))
                .containsExactly(new DrillScript(file, "run\n", "Runs: away.", "still there"));
    }
}
