package org.partitionlab.runner.internal.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.runner.internal.UntouchedCourse;
import org.partitionlab.support.internal.Folders;

/** The drills of a package, which is run from outside any course. */
class OwnDrillsTest {
    @TempDir
    Path folder;

    private Path packaged;

    @BeforeEach
    void unpack() throws IOException {
        packaged = folder.resolve("package");
        UntouchedCourse.writeTo(packaged);
    }

    private Drills of(String user) throws IOException {
        return OwnDrills.of(
                folder, packaged, Map.of("HOME", folder.resolve(user).toString()));
    }

    private static void solve(DrillFolder drill) throws IOException {
        ProgressFile.update(drill, progress -> progress.withByHand(DrillFolder.TASK, Outcome.DONE));
    }

    @Test
    void eachUserHasTheirOwnProgressAndThePackageHasNone() throws IOException {
        solve(of("alice").named("2"));

        assertThat(of("alice").root()).isEqualTo(folder.resolve("alice/.local/share/partition-lab"));
        assertThat(of("alice").progress(VerdictText.PLAIN)).contains("\n1 of ");
        assertThat(of("bob").progress(VerdictText.PLAIN)).contains("\n0 of ");
        assertThat(new Drills(packaged).progress(VerdictText.PLAIN)).contains("\n0 of ");
    }

    @Test
    void aNewerPackageReplacesTheDrillsAndKeepsTheProgress() throws IOException {
        solve(of("alice").named("1"));
        Drills newer = new Drills(packaged);
        Files.writeString(newer.named("1").testClass(), "changed");
        Folders.delete(newer.named("2").folder());

        assertThat(of("alice").all()).hasSameSizeAs(newer.all());
        assertThat(of("alice").named("1").testClass()).hasContent("changed");
        assertThat(of("alice").progress(VerdictText.PLAIN)).contains("\n1 of ");
    }

    @Test
    void progressThatTheUserLeftInThePackageIsTakenOver() throws IOException {
        Files.writeString(
                new Drills(packaged).named("1").folder().resolve(ProgressFile.NAME),
                "{\"format\": 1, \"tasks\": {\"1\": \"DONE\"}}");

        assertThat(of("alice").progress(VerdictText.PLAIN)).contains("\n1 of ");
    }

    @Test
    void aCourseKeepsItsOwnProgressAndAnUnrelatedFolderOfDrillsIsNoCourse() throws IOException {
        Files.createDirectories(folder.resolve("drills/fire"));

        assertThat(OwnDrills.of(packaged, packaged, Map.of()).root()).isEqualTo(packaged);
        assertThat(of("alice").all()).hasSameSizeAs(new Drills(packaged).all());
    }

    @Test
    void aFolderThatCannotBeMadeIsNamedWithTheWayOut() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));

        assertThatThrownBy(() -> OwnDrills.of(folder, packaged, Map.of("XDG_DATA_HOME", file.toString())))
                .hasMessageContainingAll(file.resolve("partition-lab").toString(), "Set XDG_DATA_HOME");
    }
}
