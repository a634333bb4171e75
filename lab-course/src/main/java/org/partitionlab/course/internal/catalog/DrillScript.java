package org.partitionlab.course.internal.catalog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.UserText;

/**
 * A drill's reference repair, or a harmful shortcut. Neither is in a student's copy.
 *
 * @param file where it is
 * @param text the script, without its remarks about itself
 * @param mistake from {@code # Mistake:}; empty for the repair
 * @param feedback from {@code # Feedback:}, words that the verdict must contain; empty for the repair
 */
public record DrillScript(Path file, String text, String mistake, String feedback) {
    public static DrillScript repairOf(DrillFolder drill) {
        return read(drill.folder().resolve("repair.sh"));
    }

    /** The functions that every script may use. */
    public static DrillScript helpersOf(DrillFolder drill) {
        return read(drill.shared().resolve("diagnose.sh"));
    }

    public static List<DrillScript> shortcutsOf(DrillFolder drill) {
        return Folders.entries(drill.folder().resolve("shortcuts"))
                .map(DrillScript::read)
                .toList();
    }

    private static DrillScript read(Path file) {
        String text = UserText.read(file).stripTrailing() + "\n";
        return new DrillScript(
                file,
                text.replaceAll("(?m)^# (shellcheck |Mistake: |Feedback: ).*\n", ""),
                WrongAnswer.remark(text, "# Mistake: ").orElse(""),
                WrongAnswer.remark(text, "# Feedback: ").orElse(""));
    }

    /** Writes it as the {@code answers.sh} that the runner takes, into this folder. */
    public Path asAnswers(DrillFolder drill, Path folder) throws IOException {
        return Files.writeString(
                Files.createDirectories(folder).resolve(CourseUnit.SHELL_ANSWERS),
                helpersOf(drill).text() + "repair() {\n:\n" + text + "}\n");
    }
}
