package org.partitionlab.runner.internal.marking;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.input.internal.UserText;
import org.partitionlab.support.internal.Phrases;

/** One student's files, laid out and named in any way. What a file holds tells which exercise it answers. */
public final class Submission {
    private static final Pattern JAVA = Pattern.compile("\\bclass\\s+Answers\\b");
    private static final Pattern FUNCTION = Pattern.compile("(?m)^\\h*(?:function\\h+)?(\\w+)\\h*(?:\\(\\h*\\)|\\{)");

    /** What a browser or a platform adds to the name of a file that comes again. */
    private static final Pattern COPY_NUMBER = Pattern.compile("(?:\\((\\d{1,4})\\)|-(\\d{1,4}))\\.\\w+(?:/|$)");

    private final String student;
    private final List<HandedIn> files;

    /** The files to mark for one exercise. */
    record Choice(Optional<HandedIn> java, Optional<HandedIn> script, List<String> notes) {}

    Submission(String student, List<HandedIn> files) {
        this.student = student;
        this.files = files;
    }

    public String student() {
        return student;
    }

    /** What could not be read, and answers that fit no exercise of the course. */
    List<String> notes(List<ExerciseFolder> course) throws IOException {
        List<String> notes = new ArrayList<>();
        Set<HandedIn> placed = new HashSet<>();
        for (ExerciseFolder exercise : course) {
            placed.addAll(candidates(exercise, course));
        }
        for (HandedIn file : files) {
            if (!file.problem().isEmpty()) {
                notes.add("not marked: " + file.shown() + ": " + file.problem());
            } else if (!placed.contains(file)
                    && file.name().matches("(?i).*answers.*|.*\\.(java|sh)")
                    && (!file.text().isEmpty() || file.path().size() <= 2)
                    && !file.name().startsWith(".")) {
                notes.add("not marked: " + file.shown() + ": it has the answers of no exercise");
            }
        }
        List<String> others = files.stream()
                .filter(file -> !file.name().isEmpty())
                .map(HandedIn::shown)
                .toList();
        if (placed.isEmpty() && notes.isEmpty() && !others.isEmpty()) {
            notes.add("no answers file among " + Phrases.some(others));
        }
        if (files.stream().anyMatch(file -> file.path().get(0).contains("_LATE_"))) {
            notes.add("handed in late");
        }
        return notes;
    }

    Choice choose(ExerciseFolder exercise, List<ExerciseFolder> course) throws IOException {
        List<HandedIn> all = candidates(exercise, course);
        List<HandedIn> own = all.stream().filter(file -> !inSolutions(file)).toList();
        List<HandedIn> counted = own.isEmpty() ? all : own;
        Set<String> untouched =
                new HashSet<>(List.of(UserText.read(exercise.stub()).strip()));
        if (Files.exists(exercise.shellStub())) {
            untouched.add(UserText.read(exercise.shellStub()).strip());
        }
        Comparator<HandedIn> better = Comparator.comparing(
                        (HandedIn file) -> !untouched.contains(file.text().strip()))
                .thenComparing(file -> file.shown().contains("exercises/" + exercise.name() + "/"))
                .thenComparing(Submission::copyNumber)
                .thenComparing(HandedIn::shown);
        Optional<HandedIn> java = counted.stream().filter(Submission::isJava).max(better);
        Optional<HandedIn> script =
                counted.stream().filter(file -> !isJava(file)).max(better);

        List<HandedIn> used = Stream.concat(java.stream(), script.stream()).toList();
        List<String> passedOver = all.stream()
                .filter(file -> !untouched.contains(file.text().strip())
                        && used.stream().noneMatch(one -> one.text().equals(file.text())))
                .map(HandedIn::shown)
                .toList();
        String which =
                exercise.name() + ": used " + used.stream().map(HandedIn::shown).collect(joining(" and "));
        List<String> notes = new ArrayList<>();
        if (!passedOver.isEmpty()) {
            notes.add(which + ", and not " + Phrases.some(passedOver));
        }
        if (own.isEmpty() && !all.isEmpty()) {
            notes.add(which + ", from a folder called solutions: make sure that it is their own work");
        }
        return new Choice(java, script, notes);
    }

    private List<HandedIn> candidates(ExerciseFolder exercise, List<ExerciseFolder> course) throws IOException {
        Pattern ownPackage = Pattern.compile("\\bpackage\\s+" + Pattern.quote(exercise.packageName()) + "\\s*;");
        Set<String> wanted =
                Files.exists(exercise.shellStub()) ? functionsIn(UserText.read(exercise.shellStub())) : Set.of();
        List<HandedIn> found = new ArrayList<>();
        for (HandedIn file : files) {
            boolean here = file.shown().contains(exercise.name());
            boolean elsewhere =
                    !here && course.stream().anyMatch(other -> file.shown().contains(other.name()));
            boolean fits = isJava(file)
                    ? (JAVA.matcher(file.text()).find() || file.name().equals(ExerciseFolder.ANSWERS))
                            && (ownPackage.matcher(file.text()).find()
                                    || (here && !file.text().contains("package org.partitionlab.")))
                    : (here && file.name().equals(ExerciseFolder.SHELL_ANSWERS))
                            || (!elsewhere && !Collections.disjoint(functionsIn(file.text()), wanted));
            if (fits && !file.text().isEmpty()) {
                found.add(file);
            }
        }
        return found;
    }

    private static boolean isJava(HandedIn file) {
        return file.name().toLowerCase(Locale.ROOT).contains(".java");
    }

    private static boolean inSolutions(HandedIn file) {
        return file.path().stream().anyMatch("solutions"::equalsIgnoreCase);
    }

    private static int copyNumber(HandedIn file) {
        return COPY_NUMBER
                .matcher(file.shown())
                .results()
                .mapToInt(number -> Integer.parseInt(Objects.requireNonNullElse(number.group(1), number.group(2))))
                .sum();
    }

    private static Set<String> functionsIn(String script) {
        return FUNCTION.matcher(script).results().map(found -> found.group(1)).collect(Collectors.toSet());
    }
}
