package org.partitionlab.cli.internal.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.partitionlab.cli.internal.LabCommand;
import org.partitionlab.cli.internal.common.LabContext;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.runner.internal.byhand.Place;
import org.partitionlab.runner.internal.byhand.TrySession;
import org.partitionlab.shell.internal.ClusterControl;
import org.partitionlab.shell.internal.Shell;

/** Real bash finds each command that the released manual shows. No cluster is needed for that. */
class ReleasedShellCommandsTest {
    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    /** The manual shows these, and {@code help} does not. */
    private static final List<String> UNLISTED = List.of("backfill", "new-cluster", "help", "exit");

    @Test
    void upHasEachReleasedCommand() throws Exception {
        UpCommand up = LabCommand.commandLine(LabContext.fromLauncher())
                .getSubcommands()
                .get("up")
                .getCommand();
        ClusterControl none = () -> {
            throw new AssertionError("This needs no cluster.");
        };

        try (Shell shell = new Shell(null, () -> none, up.commands(), Shell.Use.PERSON)) {
            assertHasReleased("up", shell);
        }
    }

    @Test
    void tryHasEachReleasedCommand() throws Exception {
        try (TrySession session = sessionAt(Place.task(ExerciseFolder.named(ROOT, "03-alter"), 1))) {
            assertHasReleased("try", session.shell());
        }
    }

    @Test
    void aDrillHasEachReleasedCommand() throws Exception {
        try (TrySession session = sessionAt(Place.drill(DrillFolder.all(ROOT).get(0), 1))) {
            assertHasReleased("drill", session.shell());
        }
    }

    private static TrySession sessionAt(Place place) throws IOException {
        return new TrySession(place, List.of(), (title, control) -> {}, VerdictText.PLAIN, false);
    }

    private static void assertHasReleased(String where, Shell shell) throws Exception {
        List<String> released = Files.readAllLines(ROOT.resolve("config/released/shell.txt")).stream()
                .map(line -> line.split(": ", 2))
                .filter(line -> List.of("all", where).contains(line[0]))
                .map(line -> line[1])
                .toList();
        String script = "for name in \"$0\" \"$@\"; do type \"${name%% *}\" >/dev/null; done";
        String help = shell.run("help", List.of(), true).output();

        assertThat(released).hasSizeGreaterThan(30);
        assertThat(shell.run(script, released, true).output()).isEmpty();
        // Bash has a wait of its own, and knows no command's verbs. The lab's help has both.
        assertThat(released)
                .filteredOn(command -> !UNLISTED.contains(command))
                .allSatisfy(command -> assertThat(help)
                        .containsPattern(
                                (command.endsWith(".sh") ? "" : "(?m)^") + command.replace(" ", " .*\\b") + "\\b"));
    }
}
