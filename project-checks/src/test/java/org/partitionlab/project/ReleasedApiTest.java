package org.partitionlab.project;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.partitionlab.cli.internal.LabCommand;
import org.partitionlab.cli.internal.common.LabContext;

/** A program written against the released classes, commands and flags keeps working. */
class ReleasedApiTest {
    private static SortedSet<String> surface() {
        SortedSet<String> lines = ApiSurface.ofTypes(Project.CLASSES.stream()
                .filter(type -> !type.getPackageName().contains(".internal"))
                .<Class<?>>map(JavaClass::reflect)
                .toList());
        lines.addAll(ApiSurface.ofCommands(LabCommand.commandLine(LabContext.fromLauncher())));
        return lines;
    }

    @Test
    void nothingThatWasReleasedIsGoneOrAsksForMore() throws IOException {
        Set<String> released = new TreeSet<>(Files.readAllLines(Project.ROOT.resolve("config/released/api.txt")));
        SortedSet<String> now = surface();
        // The next release takes this file as its list.
        Files.write(Path.of("target/api.txt"), now);

        assertThat(released).hasSizeGreaterThan(300);
        assertThat(ApiSurface.breaks(released, now)).isEmpty();
    }

    @Test
    void aLostFactAndANewDemandAreBreaksAndAnAdditionIsNone() {
        Set<String> released = Set.of("lab plan: exists", "lab plan: --out takes a value", "demands lab plan: --old");
        Set<String> now = Set.of(
                "lab plan: exists",
                "lab plan: --more is a switch",
                "demands lab plan: --new",
                "demands lab other: argument 1");

        assertThat(ApiSurface.breaks(released, now))
                .containsExactly("gone: lab plan: --out takes a value", "new: demands lab plan: --new");
    }

    @Test
    void noPublicSignatureNamesAnInternalType() {
        assertThat(surface()).noneMatch(line -> line.contains(".internal."));
    }
}
