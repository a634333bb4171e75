package org.partitionlab.classroom.internal.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.AdocPage;
import org.partitionlab.course.internal.catalog.AdocText;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.Lesson;
import org.partitionlab.course.internal.catalog.Role;
import org.partitionlab.course.internal.catalog.WrongAnswer;
import org.partitionlab.runner.internal.trial.Fault;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Pom;
import org.partitionlab.support.internal.UserText;

/** What can be told about an exercise without running it. docs/writing.adoc lists these rules. */
public final class FileRules {
    private static final List<Role> SECTIONS =
            List.of(Role.GOAL, Role.IDEA, Role.WALKTHROUGH, Role.TASKS, Role.HINTS, Role.READING);

    private final ExerciseFolder exercise;
    private final Path notes;
    private final List<Fault> faults = new ArrayList<>();

    private FileRules(ExerciseFolder exercise) {
        this.exercise = exercise;
        notes = exercise.solutionFolder().resolve("README.adoc");
    }

    public static List<Fault> faultsOf(ExerciseFolder exercise) throws IOException {
        FileRules rules = new FileRules(exercise);
        if (rules.filesExist()) {
            rules.modules();
            rules.lesson();
            rules.notes();
            rules.answers();
        }
        return rules.faults;
    }

    /** Apart from the rest, since whoever takes the course in a checkout has edited these files. */
    public static List<Fault> unsolvedFaultsOf(ExerciseFolder exercise) throws IOException {
        FileRules rules = new FileRules(exercise);
        for (List<Path> pair : List.of(
                List.of(exercise.answers(), exercise.stub()), List.of(exercise.shellAnswers(), exercise.shellStub()))) {
            rules.require(
                    Files.notExists(pair.get(1))
                            || (Files.exists(pair.get(0)) && Files.mismatch(pair.get(0), pair.get(1)) < 0),
                    pair.get(0),
                    "It differs from the stub.",
                    "Copy the one that you edited over the other: " + exercise.display(pair.get(1)));
        }
        return rules.faults;
    }

    private boolean filesExist() {
        if (exercise.testSources().isEmpty()) {
            faults.add(
                    new Fault(exercise.folder().resolve("src/test/java"), "It has no test.", "Start from ./lab new."));
            return false;
        }
        for (Path file : List.of(
                exercise.lessonFile(),
                exercise.stub(),
                exercise.shellStub(),
                exercise.solution(),
                exercise.shellSolution(),
                notes)) {
            require(Files.exists(file), file, "It is missing.", "Write it. docs/writing.adoc says what it holds.");
        }
        return Stream.of(exercise.lessonFile(), exercise.stub()).allMatch(Files::exists);
    }

    private void modules() {
        for (Path folder : List.of(exercise.folder(), exercise.solutionFolder())) {
            requireOfPom(
                    folder.resolveSibling("pom.xml"),
                    pom -> pom.modules().contains(exercise.name()),
                    "It does not list " + exercise.name() + ".",
                    "Add <module>" + exercise.name() + "</module>.");
            requireOfPom(
                    folder.resolve("pom.xml"),
                    pom -> exercise.name().equals(pom.model().getArtifactId()),
                    "Its artifactId is not the folder's name.",
                    "Write <artifactId>" + exercise.name() + "</artifactId>.");
        }
    }

    private void requireOfPom(Path file, Predicate<Pom> rule, String problem, String nextStep) {
        try {
            require(rule.test(Pom.read(file)), file, problem, nextStep);
        } catch (LabException e) {
            faults.add(new Fault(file, String.valueOf(e.getMessage()), "Fix that file."));
        }
    }

    private void lesson() throws IOException {
        Path file = exercise.lessonFile();
        Lesson lesson = exercise.lesson();
        List<Role> sections = lesson.page().top().parts().stream()
                .map(AdocPage.Part::role)
                .filter(SECTIONS::contains)
                .toList();
        require(
                sections.equals(SECTIONS),
                file,
                "Of the usual sections, it has " + sections + ".",
                "Give it " + SECTIONS + ", in that order. Write each role above its heading.");
        faults.addAll(MarkRules.faultsOf(file));
        for (String words : List.of("https://kafka.apache.org/", "mvn test -pl exercises/" + exercise.name())) {
            require(
                    lesson.page().body().contains(words),
                    file,
                    "It lacks " + words,
                    "Tell the reader how to run it, and link to Kafka's manual.");
        }
        SortedSet<Integer> tested = new TreeSet<>();
        for (Path source : exercise.testSources()) {
            all("@Task\\((\\d{1,2})\\)", source).forEach(number -> tested.add(Integer.valueOf(number)));
        }
        require(
                tested.size() >= 2 && tested.size() <= 4,
                exercise.testClass(),
                "It has the tasks " + tested + ".",
                "Give it two to four.");
        require(
                tested.equals(lesson.writtenTasks().keySet()),
                file,
                "It has the tasks " + lesson.writtenTasks().keySet() + ", and the test has " + tested + ".",
                "Write a heading such as === Task 1: Title for each @Task, and no other.");
        for (int task : tested) {
            require(
                    lesson.hints().getOrDefault(task, List.of()).size() >= 2,
                    file,
                    "Task " + task + " has fewer than two hints.",
                    "Write a numbered list under === Hints for task " + task + ".");
        }
    }

    private void notes() {
        if (Files.notExists(notes)) {
            return;
        }
        AdocPage page = Lesson.read(notes).page();
        String table = page.find(Role.PLAN).map(plan -> plan.body("===")).orElse("");
        int planned = AdocText.rows(table).stream()
                .filter(cells -> cells.get(0).matches("\\d{1,4}"))
                .mapToInt(cells -> Integer.parseInt(cells.get(0)))
                .sum();
        require(
                planned > 0 && planned == exercise.lesson().minutes(),
                exercise.lessonFile(),
                "It takes " + exercise.lesson().minutes() + " minutes, and its teaching plan " + planned + ".",
                "Write :duration: " + planned + " minutes under its title, or change the plan in "
                        + exercise.display(notes) + ".");
        for (Role role : List.of(Role.PLAN, Role.DISCUSSION)) {
            require(page.find(role).isPresent(), notes, "It lacks a section.", "Add one under the line " + role + ".");
        }
    }

    private void answers() {
        List<String> methods = all("(?m)^ +static \\S+ (\\w+)\\(", exercise.stub());
        for (Path script : List.of(exercise.shellStub(), exercise.shellSolution())) {
            List<String> lacking = new ArrayList<>(methods);
            lacking.removeAll(all("(?m)^(\\w+)\\(\\) \\{", script));
            require(
                    lacking.isEmpty(),
                    script,
                    "It lacks the functions " + lacking + ".",
                    "Write one for each method of the stub.");
        }
        Path wrong = exercise.solutionFolder().resolve("wrong");
        List<Integer> acting = all("(?s)Task (\\d)(?:(?!Task \\d).)*?\\(Lab lab", exercise.stub()).stream()
                .map(Integer::valueOf)
                .toList();
        try {
            List<Integer> withWrong =
                    WrongAnswer.of(exercise).stream().map(WrongAnswer::task).toList();
            Collection<Integer> withRight = exercise.rightAnswers().values();
            for (int task : exercise.lesson().writtenTasks().keySet()) {
                require(
                        withWrong.contains(task),
                        wrong,
                        "Task " + task + " has no wrong answer.",
                        "Add a likely mistake, as " + task + "-name.java.");
                require(
                        !acting.contains(task) || withRight.contains(task),
                        wrong.resolveSibling("right"),
                        "Task " + task + " acts on the cluster, and has no second right answer.",
                        "Add one that takes another route, as " + task + "-name.java.");
            }
        } catch (IOException e) {
            faults.add(new Fault(exercise.solutionFolder(), String.valueOf(e.getMessage()), "Fix that file."));
        }
    }

    private void require(boolean holds, Path file, String problem, String nextStep) {
        if (!holds) {
            faults.add(new Fault(file, problem, nextStep));
        }
    }

    private static List<String> all(String regex, Path file) {
        return Pattern.compile(regex)
                .matcher(Files.exists(file) ? UserText.read(file) : "")
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
