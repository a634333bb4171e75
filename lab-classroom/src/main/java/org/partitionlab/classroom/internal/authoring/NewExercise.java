package org.partitionlab.classroom.internal.authoring;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Pom;
import org.partitionlab.support.internal.Resources;

/** Writes a small exercise that passes the course's check, for an author to change step by step. */
public final class NewExercise {
    private static final Pattern NAME = Pattern.compile("(?:(\\d\\d)-)?([a-z][a-z0-9]*(?:-[a-z0-9]+)*)");
    private static final int LONGEST_NAME = 40;

    /** In the template, each file starts with such a line. */
    private static final Pattern FILE = Pattern.compile("(?m)^#### ");

    private NewExercise() {}

    /** Without a number in front of the name, it comes last. */
    public static ExerciseFolder write(Path root, String given) throws IOException {
        Matcher parts = NAME.matcher(given);
        if (!parts.matches() || given.length() > LONGEST_NAME) {
            throw new LabException("Write the name as in quotas or 17-client-quotas: up to " + LONGEST_NAME
                    + " small letters, digits and hyphens.");
        }
        List<ExerciseFolder> course = ExerciseFolder.all(root);
        int last = course.stream()
                .mapToInt(exercise -> Integer.parseInt(exercise.number()))
                .max()
                .orElse(0);
        String number =
                Objects.requireNonNullElse(parts.group(1), String.format(Locale.ROOT, "%02d", Math.min(99, last + 1)));
        String words = parts.group(2);
        ExerciseFolder exercise = new ExerciseFolder(root, number + "-" + words);
        String plain = words.replace("-", "");
        String ownPackage = SourceVersion.isName(plain) ? plain : plain + "s";
        for (ExerciseFolder other : course) {
            if (other.name().startsWith(number)
                    || other.name().substring(3).equals(words)
                    || other.packageName().endsWith("." + ownPackage)) {
                throw new LabException(
                        other.name() + " has that number, name or package already. Nothing was written.");
            }
        }
        if (Files.exists(exercise.folder()) || Files.exists(exercise.solutionFolder())) {
            throw new LabException("There is a folder " + exercise.name() + " already. Nothing was written.");
        }
        Pom exercises = Pom.read(root.resolve("exercises/pom.xml")).withModule(exercise.name());
        Pom solutions = Pom.read(root.resolve("solutions/pom.xml")).withModule(exercise.name());
        String ownClass =
                Stream.of(words.split("-", -1)).map(NewExercise::capitalised).collect(joining());
        String template = Resources.text(NewExercise.class, "exercise-template.txt")
                .replace("@NAME@", exercise.name())
                .replace("@VERSION@", exercises.model().getParent().getVersion())
                .replace("@NUMBER@", number)
                .replace("@PACKAGE@", ownPackage)
                .replace("@CLASS@", ownClass)
                .replace("@TITLE@", capitalised(words.replace('-', ' ')));
        for (String file : FILE.splitAsStream(template).skip(1).toList()) {
            String[] namesAndText = file.split("\n", 2);
            for (String name : namesAndText[0].split(" ", -1)) {
                Files.createDirectories(requireNonNull(root.resolve(name).getParent()));
                Files.writeString(root.resolve(name), namesAndText[1]);
            }
        }
        exercises.writeTo(root.resolve("exercises/pom.xml"));
        solutions.writeTo(root.resolve("solutions/pom.xml"));
        return exercise;
    }

    private static String capitalised(String words) {
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }
}
