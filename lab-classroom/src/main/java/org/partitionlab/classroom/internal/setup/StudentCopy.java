package org.partitionlab.classroom.internal.setup;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.AdocText;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Pom;
import org.partitionlab.support.internal.Resources;
import org.partitionlab.support.internal.UserText;

/** Writes a copy of the course that has no solutions. The package's assembly must hold all that it takes. */
public final class StudentCopy {
    /**
     * The lab's libraries go as source, so the copy needs no repository but Maven's own. Their tests hold answers. The
     * drills go without their pom: {@code ./lab drill} compiles them, and each module adds to every Maven run.
     */
    private static final Pattern HANDED_OUT =
            Pattern.compile("pom\\.xml|lab|LICENSE|\\.(mvn|devcontainer)/[^/]+|config/exercise-parent/pom\\.xml"
                    + "|docs/(getting-started|primer|students|drills|live|speed"
                    + "|shell|planner|lab-cluster|faults|survive)\\.adoc|docs/images/.+"
                    + "|lab-[a-z]+/(pom\\.xml|src/(main|scripts|assembly)/.+)"
                    + "|exercises/pom\\.xml|exercises/[^/]+/(pom\\.xml|README\\.adoc|stub/.+|src/test/.+|images/.+)");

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
        Pom exercises = Pom.read(template.resolve("exercises/pom.xml"));
        for (String name : names) {
            exercises = exercises.withModule(name);
        }
        Pom modules = Pom.read(template.resolve("pom.xml"));
        List<Path> files = new ArrayList<>(handedOut(template, names).toList());
        for (Path file : files) {
            copy(template.resolve(file), target.resolve(file));
        }
        for (Map.Entry<Path, String> drill : DrillFolder.handedOut(template).entrySet()) {
            Path file = target.resolve(drill.getKey());
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.writeString(file, drill.getValue());
            files.add(drill.getKey());
        }
        for (Path file : files) {
            if (file.toString().matches("(docs|exercises|drills)/.*\\.adoc")) {
                removeDeadLinks(target.resolve(file));
            }
        }
        for (ExerciseFolder exercise : ExerciseFolder.all(target.toAbsolutePath())) {
            copy(exercise.stub(), exercise.answers());
            if (Files.exists(exercise.shellStub())) {
                copy(exercise.shellStub(), exercise.shellAnswers());
            }
        }
        exercises.withOnlyModules(names::contains).writeTo(target.resolve("exercises/pom.xml"));
        modules.withOnlyModules(module -> files.contains(Path.of(module, "pom.xml")))
                .writeTo(target.resolve("pom.xml"));
        Files.writeString(target.resolve(".gitignore"), "target/\n.lab/\n.progress.json\n.by-hand/\n");
        String readme = Resources.text(StudentCopy.class, "student-readme.md")
                .replace("FIRST", names.get(0))
                .replace("NUMBER", chosen.get(0).number().replaceFirst("^0", ""));
        Files.writeString(target.resolve("README.md"), readme);
        return target.resolve("lab").toFile().setExecutable(true, false);
    }

    /** The copy lacks some pages and lessons, so a link to one of them becomes plain text. */
    static void removeDeadLinks(Path page) throws IOException {
        String text = UserText.read(page);
        String edited = AdocText.replaceLinks(text, link -> {
            String words = link.words().isEmpty() ? link.file() : link.words();
            return Files.exists(page.resolveSibling(link.file())) ? link.source() : words;
        });
        if (!edited.equals(text)) {
            Files.writeString(page, edited);
        }
    }

    private static Stream<Path> handedOut(Path template, List<String> exercises) {
        return sourcesIn(template)
                .map(template::relativize)
                .filter(file -> HANDED_OUT.matcher(file.toString()).matches())
                .filter(file -> !file.startsWith("exercises")
                        || file.getNameCount() < 3
                        || exercises.contains(file.getName(1).toString()));
    }

    /** Git's, the launcher's and Maven's folders are large, and change while another command runs. */
    private static Stream<Path> sourcesIn(Path folder) {
        return Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(name -> !name.equals(".git") && !name.equals(".lab"))
                .filter(name -> !name.equals("target") || Files.notExists(folder.resolve("pom.xml")))
                .map(folder::resolve)
                .flatMap(file -> Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)
                        ? sourcesIn(file)
                        : Stream.of(file).filter(Files::isRegularFile));
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(requireNonNull(to.toAbsolutePath().getParent()));
        Files.write(to, Files.readAllBytes(from));
    }
}
