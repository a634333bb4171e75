package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.partitionlab.course.internal.battery.ActTable;
import org.partitionlab.course.internal.battery.Insertion;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.trial.Trial;

/**
 * Holds the table of acts to a real cluster: an act is done for real while a solution runs, and the verdict must be the
 * one that the splice got. {@code -Dexercise} is as for {@link CourseIT}, {@code -Dacts} picks acts by name, and
 * {@code -Dsample} is the seed of the choice.
 */
class ActsIT {
    private static final int TASKS_IN_THE_SAMPLE = 4;

    /** No task has an authorizer of its own, and without one Kafka takes no ACL. */
    private static final Map<String, String> AUTHORIZER = Map.of(
            "authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
            "super.users", "User:ANONYMOUS");

    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    private final Random random = new Random(Long.getLong("sample", 1));

    /** One task of an exercise or a drill, with its solution. */
    private record Task(Trial solution, int number) {
        Job job(String name) {
            Job own = solution.job().only(number).pinned();
            Path output = Course.output(own.exercise(), "acts").resolve(number + "-" + name.replaceAll("\\W+", "-"));
            Job job = new Job(own.exercise(), own.files(), own.sections(), output, own.conditions(), own.host());
            return own.exercise().name().startsWith("03") ? job.withSettings(AUTHORIZER) : job;
        }
    }

    private record Choice(Task task, ActTable.Cell cell) {}

    @TestFactory
    List<DynamicTest> aSampleOfActsGetsItsVerdictsForReal() throws Exception {
        List<Task> tasks = new ArrayList<>(tasks());
        Collections.shuffle(tasks, random);
        List<Choice> cells = certain(cellsOf(tasks.subList(0, Math.min(tasks.size(), TASKS_IN_THE_SAMPLE))));
        List<Choice> chosen = new ArrayList<>();
        addUpTo(2, chosen, cells.stream().filter(one -> one.cell.harmful()).toList(), Choice::task);
        addUpTo(1, chosen, cells, one -> one.cell.harmful() ? "" : one.task);
        return forReal(chosen);
    }

    @TestFactory
    @Tag("exhaustive")
    List<DynamicTest> eachActAndEachTaskIsTriedThreeTimesForReal() throws Exception {
        int times = Integer.getInteger("times", 3);
        List<Choice> all = cellsOf(tasks());
        List<Choice> cells = certain(all);
        List<Choice> chosen = new ArrayList<>();
        addUpTo(times, chosen, cells, one -> one.cell.act());
        addUpTo(times, chosen, cells, Choice::task);
        Set<String> tried = cells.stream().map(one -> one.cell.act()).collect(Collectors.toSet());
        List<Choice> onlyPermitted = new ArrayList<>();
        addUpTo(
                times,
                onlyPermitted,
                all.stream()
                        .filter(one -> !tried.contains(one.cell.act())
                                && !one.cell.permitted().isEmpty())
                        .toList(),
                one -> one.cell.act());
        return Stream.concat(forReal(chosen).stream(), onlyPermitted.stream().map(this::letThrough))
                .toList();
    }

    /** For an act that each task either permits or cannot have. The task's own requirements may still refuse it. */
    private DynamicTest letThrough(Choice one) {
        Insertion insertion =
                one.cell.permitted().get(random.nextInt(one.cell.permitted().size()));
        return dynamicTest(insertion.toString(), () -> {
            Job job = one.task.job("permitted " + insertion).withActs(insertion);
            Verdict verdict = Course.ran(RUNNER.run(job)).tasks().get(0).verdict();
            assertThat(verdict.outcome()).as("%s", verdict).isIn(Outcome.DONE, Outcome.WRONG);
            assertThat(verdict.reason()).doesNotContain("The task does not ask for that");
        });
    }

    private static List<Choice> certain(List<Choice> cells) {
        return cells.stream().filter(one -> !one.cell.certain().isEmpty()).toList();
    }

    private static List<Task> tasks() throws IOException {
        List<Task> tasks = new ArrayList<>();
        for (ExerciseFolder exercise : Course.chosenExercises()) {
            Trial solution = Trial.ofSolution(exercise, Course.output(exercise, "acts"));
            new TreeSet<>(exercise.lesson().tasks().keySet()).forEach(number -> tasks.add(new Task(solution, number)));
        }
        for (DrillFolder drill : Course.chosenDrills()) {
            tasks.add(new Task(Trial.ofRepair(drill, Course.output(drill, "acts")), DrillFolder.TASK));
        }
        return tasks;
    }

    /** In an order that the seed decides. */
    private List<Choice> cellsOf(List<Task> tasks) throws Exception {
        List<Trial> recordings = tasks.stream()
                .map(task ->
                        Trial.done(task.solution.file(), task.job("recorded")).withActs())
                .toList();
        Pattern wanted = Pattern.compile(System.getProperty("acts", ""));
        List<Choice> cells = new ArrayList<>();
        for (DynamicTest recorded : Workers.run(recordings)) {
            assertThatCode(recorded.getExecutable()::execute).doesNotThrowAnyException();
        }
        for (int at = 0; at < tasks.size(); at++) {
            for (ActTable.Cell cell : recordings.get(at).acts()) {
                if (wanted.matcher(cell.act()).find()) {
                    cells.add(new Choice(tasks.get(at), cell));
                }
            }
        }
        Collections.shuffle(cells, random);
        return cells;
    }

    /** A group with too few cells has some of them taken again. */
    private static void addUpTo(int times, List<Choice> chosen, List<Choice> cells, Function<Choice, Object> group) {
        cells.stream()
                .collect(Collectors.groupingBy(group, LinkedHashMap::new, Collectors.toList()))
                .forEach((key, own) -> {
                    long have = chosen.stream().map(group).filter(key::equals).count();
                    for (int at = 0; have + at < times; at++) {
                        chosen.add(own.get(at % own.size()));
                    }
                });
    }

    private List<DynamicTest> forReal(List<Choice> chosen) {
        assertThat(chosen).isNotEmpty();
        List<Trial> trials = new ArrayList<>();
        for (Choice one : chosen) {
            Insertion insertion =
                    one.cell.certain().get(random.nextInt(one.cell.certain().size()));
            // After harm, the solution may wait for what never comes.
            Job job = one.task.job(trials.size() + " " + insertion).withActs(insertion);
            trials.add(new Trial(
                    one.task.solution.file(),
                    one.cell.harmful() ? job.withAnswerSeconds(30) : job,
                    one.cell.harmful() ? Outcome.WRONG : Outcome.DONE,
                    insertion.words(),
                    "The model of this act, or the task, is at fault: " + insertion + "."));
        }
        return Workers.run(trials);
    }
}
