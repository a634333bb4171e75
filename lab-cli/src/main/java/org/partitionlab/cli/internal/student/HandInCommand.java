package org.partitionlab.cli.internal.student;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.partitionlab.classroom.internal.handin.HandIn;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.support.internal.LabException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "hand-in",
        description = "Write one zip with all your work, for your instructor.",
        footer = {"", "Example:", "  ./lab hand-in kim-lee.zip"})
public final class HandInCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The zip to write. Default: hand-in.zip.")
    private Path file = Path.of("hand-in.zip");

    @Override
    public Integer call() throws IOException {
        if (Files.isDirectory(file)) {
            throw new LabException(
                    file + " is a folder. Give the name of the zip, as in " + file.resolve("hand-in.zip") + ".");
        }
        // Marking knows a zip by its name.
        Path zip = file.toString().toLowerCase(Locale.ROOT).endsWith(".zip") ? file : Path.of(file + ".zip");
        out().append(new HandIn(course()).writeTo(zip)).flush();
        return 0;
    }
}
