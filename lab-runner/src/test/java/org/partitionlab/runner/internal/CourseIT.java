package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.WrongAnswer;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;

/**
 * The course's own check, beside {@link SolutionsTest}. {@code -Dexercise=03} narrows it to the exercises whose names
 * match, and {@code -Dseeds=5} tries each answer with five seeds.
 */
class CourseIT {
    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    @TestFactory
    List<DynamicContainer> everyAnswerGetsTheVerdictThatItShould() throws IOException {

        List<DynamicContainer> exercises = new ArrayList<>();
        for (ExerciseFolder exercise : Course.chosenExercises()) {
            List<DynamicTest> tests = new ArrayList<>();
            tests.add(dynamicTest("every untouched task is TO DO", () -> checkStub(exercise)));
            Path released = Course.ROOT
                    .resolve("config/released/solutions")
                    .resolve(exercise.name())
                    .resolve("Answers.java");
            if (Files.exists(released)) {
                tests.add(dynamicTest("the released solution is DONE", () -> checkReleased(exercise, released)));
            }
            tests.add(dynamicTest("an answer that does nothing is WRONG", () -> checkLazy(exercise)));
            for (WrongAnswer wrong : WrongAnswer.of(exercise)) {
                tests.add(dynamicTest(wrong.name() + " is WRONG", () -> checkWrong(exercise, wrong)));
            }
            for (RightAnswer right : RightAnswer.of(exercise)) {
                tests.add(dynamicTest(right.name() + " is DONE", () -> checkRight(exercise, right)));
            }
            exercises.add(dynamicContainer(exercise.name(), tests));
        }
        assertThat(exercises).isNotEmpty();
        return exercises;
    }

    private static void checkStub(ExerciseFolder exercise) throws Exception {
        List<String> lines = Files.readAllLines(exercise.stub());

        RunRecord run = Course.ran(RUNNER.run(Job.tasks(exercise, exercise.stub(), Course.output(exercise, "stub"))));

        for (Section task : run.tasks()) {
            assertThat(task.verdict().outcome())
                    .as("%s: %s", exercise.name(), task.verdict())
                    .isEqualTo(Outcome.TO_DO);
            int line = Integer.parseInt(task.verdict().location().replaceFirst(".*Answers.java:", ""));
            assertThat(lines.get(line - 1)).contains("todo()");
        }
    }

    private static void checkReleased(ExerciseFolder exercise, Path answers) throws Exception {
        RUNNER.requireDone(Job.tasks(exercise, answers, Course.output(exercise, "released")));
    }

    private static void checkRight(ExerciseFolder exercise, RightAnswer right) throws Exception {
        RUNNER.requireDone(Job.tasks(exercise, right.file(), Course.output(exercise, right.name()))
                .only(right.task()));
    }

    private static void checkLazy(ExerciseFolder exercise) throws Exception {
        Map<String, String> easiest =
                Map.of("int", "1", "long", "0", "boolean", "true", "String", "\"\"", "List<String>", "List.of()");
        String lazy = Pattern.compile("(?s)(static (\\S+) \\w+\\([^{]*\\{\\s*(?:return )?)todo\\(\\)")
                .matcher(Files.readString(exercise.stub()))
                .replaceAll(method -> "$1" + easiest.getOrDefault(method.group(2), ""));
        Path output = Files.createDirectories(Course.output(exercise, "lazy"));

        RunRecord run = Course.ran(
                RUNNER.run(Job.tasks(exercise, Files.writeString(output.resolve("Answers.java"), lazy), output)
                        .pinned()));

        assertThat(run.tasks())
                .allSatisfy(task -> assertThat(task.verdict().outcome())
                        .as("%s: %s", exercise.name(), task.verdict())
                        .isEqualTo(Outcome.WRONG));
    }

    private static void checkWrong(ExerciseFolder exercise, WrongAnswer wrong) throws Exception {
        Job job = Job.tasks(exercise, wrong.file(), Course.output(exercise, wrong.name()))
                .only(wrong.task());

        for (Job seeded : Course.withEachSeed(job)) {
            RunRecord run = Course.ran(RUNNER.run(seeded));
            Verdict verdict = run.tasks().get(0).verdict();
            String which = exercise.display(wrong.file()) + ", seed " + run.seed();

            assertThat(verdict.outcome()).as("%s: %s", which, verdict).isEqualTo(Outcome.WRONG);
            assertThat(verdict.reason()).as(which).contains(wrong.feedback());
        }
    }
}
