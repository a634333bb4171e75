package org.partitionlab.cli.internal.instructor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.partitionlab.classroom.internal.setup.StudentCopy;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.support.internal.Phrases;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "init",
        description = "Write a student's copy of the course, without the solutions.",
        footer = {"", "Example:", "  ./lab init ~/kafka-course --exercise 1,2,3,6"})
public final class InitCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "A new or empty directory.")
    private Path target = Path.of("");

    @Option(
            names = "--exercise",
            paramLabel = "EXERCISE",
            split = ",",
            description = "Hand out only these. Default: all.")
    private List<String> names = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        if (!StudentCopy.write(
                context().template(), target, new CourseFolder(context().template()).exercises(names))) {
            err().println("warning: lab could not be made executable here. Run it as: sh lab");
        }
        CourseFolder copy = new CourseFolder(target);
        out().println("Wrote " + Phrases.count(copy.exercises().size(), "exercise", "exercises") + " and "
                + Phrases.count(DrillFolder.all(copy.root()).size(), "drill", "drills") + " to " + target
                + ". Its README.md says how to start.");
        return 0;
    }
}
