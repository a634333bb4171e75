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
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.partitionlab.course.internal.ExerciseFolder;
import org.partitionlab.course.internal.Outcome;
import org.partitionlab.course.internal.RunRecord;
import org.partitionlab.course.internal.Section;
import org.partitionlab.course.internal.Verdict;

/** The course's own check. {@code -Dexercise=03} narrows it to the exercises whose names match. */
class CourseIT {
    private static SourceCompiler compiler;
    private static Runner runner;

    @BeforeAll
    static void start() throws IOException {
        compiler = new SourceCompiler();
        runner = new Runner(compiler, Runner.ownClassPath());
    }

    @AfterAll
    static void stop() throws IOException {
        runner.close();
        compiler.close();
    }

    @TestFactory
    List<DynamicContainer> everyAnswerGetsTheVerdictThatItShould() throws IOException {
        Pattern wanted = Pattern.compile(System.getProperty("exercise", ""));
        List<DynamicContainer> exercises = new ArrayList<>();
        for (ExerciseFolder exercise : Course.exercises()) {
            if (wanted.matcher(exercise.name()).find()) {
                List<DynamicTest> tests = new ArrayList<>();
                tests.add(dynamicTest("every untouched task is TO DO", () -> checkStub(exercise)));
                tests.add(dynamicTest("the solution is DONE", () -> checkSolution(exercise)));
                tests.add(dynamicTest("an answer that does nothing is WRONG", () -> checkLazy(exercise)));
                for (WrongAnswer wrong : WrongAnswer.of(exercise)) {
                    tests.add(dynamicTest(wrong.name() + " is WRONG", () -> checkWrong(exercise, wrong)));
                }
                exercises.add(dynamicContainer(exercise.name(), tests));
            }
        }
        assertThat(exercises).isNotEmpty();
        return exercises;
    }

    private static void checkStub(ExerciseFolder exercise) throws Exception {
        List<String> lines = Files.readAllLines(exercise.stub());

        RunRecord run = Course.ran(runner.run(Job.tasks(exercise, exercise.stub(), output(exercise, "stub"))));

        for (Section task : run.tasks()) {
            assertThat(task.verdict().outcome())
                    .as("%s: %s", exercise.name(), task.verdict())
                    .isEqualTo(Outcome.TO_DO);
            int line = Integer.parseInt(task.verdict().location().replaceFirst(".*Answers.java:", ""));
            assertThat(lines.get(line - 1)).contains("todo()");
        }
    }

    private static void checkSolution(ExerciseFolder exercise) throws Exception {
        RunRecord run = Course.ran(runner.run(Job.whole(exercise, exercise.solution(), output(exercise, "solution"))));

        assertThat(run.sections())
                .extracting(Section::verdict)
                .as(exercise.name())
                .containsOnly(Verdict.DONE);
    }

    private static void checkLazy(ExerciseFolder exercise) throws Exception {
        Map<String, String> easiest =
                Map.of("int", "1", "long", "0", "boolean", "true", "String", "\"\"", "List<String>", "List.of()");
        String lazy = Pattern.compile("(?s)(static (\\S+) \\w+\\([^{]*\\{\\s*(?:return )?)todo\\(\\)")
                .matcher(Files.readString(exercise.stub()))
                .replaceAll(method -> "$1" + easiest.getOrDefault(method.group(2), ""));
        Path output = Files.createDirectories(output(exercise, "lazy"));

        RunRecord run = Course.ran(
                runner.run(Job.tasks(exercise, Files.writeString(output.resolve("Answers.java"), lazy), output)));

        assertThat(run.tasks())
                .allSatisfy(task -> assertThat(task.verdict().outcome())
                        .as("%s: %s", exercise.name(), task.verdict())
                        .isEqualTo(Outcome.WRONG));
    }

    private static void checkWrong(ExerciseFolder exercise, WrongAnswer wrong) throws Exception {
        Job job = Job.tasks(exercise, wrong.file(), output(exercise, wrong.name()))
                .only(wrong.task());

        Verdict verdict = Course.ran(runner.run(job)).tasks().get(0).verdict();

        assertThat(verdict.outcome())
                .as("%s: %s", exercise.display(wrong.file()), verdict)
                .isEqualTo(Outcome.WRONG);
        assertThat(verdict.reason()).as(exercise.display(wrong.file())).contains(wrong.feedback());
    }

    private static Path output(ExerciseFolder exercise, String name) {
        return Path.of("target", "course-check", exercise.name(), name);
    }
}
