package org.partitionlab.cli.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.course.internal.ExerciseFolder;
import org.partitionlab.layout.internal.LabException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "init",
        description = "Write a student's copy of the course, without the solutions.",
        footer = {"", "Example:", "  ./lab init ~/kafka-course"})
final class InitCommand extends Subcommand {
    /** The lab's libraries go as source, so the copy needs no repository but Maven's own. Their tests hold answers. */
    private static final Pattern HANDED_OUT =
            Pattern.compile("pom\\.xml|lab|LICENSE|\\.mvn/[^/]+|config/exercise-parent/pom\\.xml"
                    + "|docs/(primer|students|terminal|playground|planner)\\.adoc"
                    + "|lab-[a-z]+/(pom\\.xml|src/(main|scripts|assembly)/.+)"
                    + "|exercises/pom\\.xml|exercises/[^/]+/(pom\\.xml|README\\.adoc|stub/.+|src/test/.+|images/.+)");

    @Parameters(paramLabel = "DIR", description = "A new or empty directory.")
    private Path target = Path.of("");

    @Override
    public Integer call() throws IOException {
        Path template = Path.of(System.getProperty("lab.template", System.getProperty("lab.root", "")))
                .toRealPath();
        String[] there = target.toFile().list();
        if (Files.exists(target) && (there == null || there.length > 0)) {
            throw new LabException(target + " is not an empty directory, and nothing in it was touched.");
        }
        List<Path> files;
        try (Stream<Path> all = Files.walk(template)) {
            files = all.filter(Files::isRegularFile)
                    .map(template::relativize)
                    .filter(file -> HANDED_OUT.matcher(file.toString()).matches())
                    .toList();
        }
        for (Path file : files) {
            copy(template.resolve(file), target.resolve(file));
        }
        for (ExerciseFolder exercise : ExerciseFolder.all(target.toAbsolutePath())) {
            copy(exercise.stub(), exercise.answers());
        }
        Path pom = target.resolve("pom.xml");
        Files.writeString(pom, Files.readString(pom).replaceFirst("\\s*<module>solutions</module>", ""));
        Files.writeString(target.resolve(".gitignore"), "target/\n");
        try (InputStream readme = requireNonNull(InitCommand.class.getResourceAsStream("student-readme.md"))) {
            Files.copy(readme, target.resolve("README.md"));
        }
        if (!target.resolve("lab").toFile().setExecutable(true, false)) {
            err().println("warning: lab could not be made executable here. Run it as: sh lab");
        }
        out().println("Wrote the course to " + target + ". Its README.md says how to start.");
        return 0;
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(requireNonNull(to.toAbsolutePath().getParent()));
        Files.write(to, Files.readAllBytes(from));
    }
}
