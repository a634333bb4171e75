package org.partitionlab.cli.internal.student;

import java.io.IOException;
import java.nio.file.Path;
import org.partitionlab.classroom.internal.setup.OfflinePreparation;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.course.internal.catalog.CourseFolder;
import picocli.CommandLine.Command;

@Command(
        name = "offline",
        description = "Fetch all that the course needs, so that it works with no network.",
        footer = {"", "Example:", "  ./lab offline"})
public final class OfflineCommand extends Subcommand {
    @Override
    public Integer call() throws IOException, InterruptedException {
        Path template = context().template();
        OfflinePreparation.run(template, new CourseFolder(template).hasSolutions(), err()::println);
        out().println("An exercise has run offline. With no network, use ./lab as usual, and mvn -o in place of mvn."
                + "\nOther Kafka releases, for upgrade, diff and matrix, are not fetched until their first use.");
        return 0;
    }
}
