package org.partitionlab.cli.internal.common;

import java.io.InputStream;
import java.nio.file.Path;
import org.partitionlab.course.internal.console.VerdictText;

/**
 * Where a command runs.
 *
 * @param root the folder whose exercises the commands work on
 * @param template what {@code init} copies
 * @param in standard input
 * @param terminal whether a person is watching the output
 * @param keyboard whether a person is typing the input
 * @param coloured whether output may have colour
 */
public record LabContext(
        Path root, Path template, InputStream in, boolean terminal, boolean keyboard, boolean coloured) {
    /** On some Java releases there is a console even for a pipe, so the launcher, which can tell, says which it is. */
    public static LabContext fromLauncher() {
        String root = System.getProperty("lab.root", "");
        boolean terminal = Boolean.getBoolean("lab.terminal");
        return new LabContext(
                Path.of(root),
                Path.of(System.getProperty("lab.template", root)),
                System.in,
                terminal,
                Boolean.getBoolean("lab.keyboard"),
                terminal && System.getenv().getOrDefault("NO_COLOR", "").isEmpty());
    }

    public LabContext withInput(InputStream other) {
        return new LabContext(root, template, other, terminal, keyboard, coloured);
    }

    public VerdictText verdicts() {
        return coloured ? VerdictText.COLOURED : VerdictText.PLAIN;
    }
}
