package org.partitionlab.classroom.internal.setup;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Resources;

/** Writes a copy of the course that has no solutions. */
public final class StudentCopy {
    /** The lab's libraries go as source, so the copy needs no repository but Maven's own. Their tests hold answers. */
    private static final Pattern HANDED_OUT =
            Pattern.compile("pom\\.xml|lab|LICENSE|\\.(mvn|devcontainer)/[^/]+|config/exercise-parent/pom\\.xml"
                    + "|docs/(getting-started|primer|students|drills|live|speed"
                    + "|shell|terminal|playground|planner|lab-cluster)\\.adoc|docs/images/.+"
                    + "|lab-[a-z]+/(pom\\.xml|src/(main|scripts|assembly)/.+)"
                    + "|exercises/pom\\.xml|exercises/[^/]+/(pom\\.xml|README\\.adoc|stub/.+|src/test/.+|images/.+)");

    private static final Pattern MODULE = Pattern.compile("\\s*<module>(.*?)</module>");

    private StudentCopy() {}

    /** With every exercise. */
    public static boolean write(Path course, Path target) throws IOException {
        return write(course, target, ExerciseFolder.all(course));
    }

    /**
     * Says whether the copy's launcher could be made executable.
     *
     * @throws LabException if the target is neither new nor empty
     */
    public static boolean write(Path course, Path target, List<ExerciseFolder> chosen) throws IOException {
        List<String> names = chosen.stream().map(ExerciseFolder::name).toList();
        Path template = course.toRealPath();
        String[] there = target.toFile().list();
        if (Files.exists(target) && (there == null || there.length > 0)) {
            throw new LabException(target + " is not an empty directory, and nothing in it was touched.");
        }
        List<Path> files;
        try (Stream<Path> all = Files.walk(template)) {
            files = all.filter(Files::isRegularFile)
                    .map(template::relativize)
                    .filter(file -> HANDED_OUT.matcher(file.toString()).matches())
                    .filter(file -> !file.startsWith("exercises")
                            || file.getNameCount() < 3
                            || names.contains(file.getName(1).toString()))
                    .toList();
        }
        files = Stream.concat(files.stream(), DrillFolder.handedOut(template).stream())
                .toList();
        for (Path file : files) {
            copy(template.resolve(file), target.resolve(file));
        }
        for (Path file : files) {
            if (file.toString().matches("(docs|exercises|drills)/.*\\.adoc")) {
                DeadLinks.removeFrom(target.resolve(file));
            }
        }
        for (ExerciseFolder exercise : ExerciseFolder.all(target.toAbsolutePath())) {
            copy(exercise.stub(), exercise.answers());
            if (Files.exists(exercise.shellStub())) {
                copy(exercise.shellStub(), exercise.shellAnswers());
            }
        }
        Path modules = target.resolve("exercises/pom.xml");
        Files.writeString(
                modules,
                MODULE.matcher(Files.readString(modules))
                        .replaceAll(module -> names.contains(module.group(1)) ? "$0" : ""));
        Path pom = target.resolve("pom.xml");
        Files.writeString(pom, Files.readString(pom).replaceAll("\\s*<module>(solutions|project-checks)</module>", ""));
        Files.writeString(target.resolve(".gitignore"), "target/\n.lab/\n.progress.json\n");
        Files.writeString(
                target.resolve("README.md"),
                Resources.text(StudentCopy.class, "student-readme.md")
                        .replace("FIRST", names.get(0))
                        .replace("NUMBER", names.get(0).substring(0, 2).replaceFirst("^0", "")));
        return target.resolve("lab").toFile().setExecutable(true, false);
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(requireNonNull(to.toAbsolutePath().getParent()));
        Files.write(to, Files.readAllBytes(from));
    }
}
