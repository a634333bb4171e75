package org.partitionlab.runner.internal.trial;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.partitionlab.course.internal.battery.ActTable;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.DrillScript;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.WrongAnswer;
import org.partitionlab.course.internal.console.TranscriptText;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.JobResult;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.UserText;

/**
 * One answers file of an exercise, with the verdict that each of its tasks must get.
 *
 * @param file the one to name in a fault
 * @param job how it is run
 * @param wanted the outcome
 * @param words what the reason must contain
 * @param nextStep what to do if not
 */
public record Trial(Path file, Job job, Outcome wanted, List<String> words, String nextStep) {
    private static final Map<String, String> EASIEST =
            Map.of("int", "1", "long", "0", "boolean", "true", "String", "\"\"", "List<String>", "List.of()");

    /** The walkthrough, and the solution in Java. The runs' files go under {@code output}. */
    public static Trial ofSolution(ExerciseFolder exercise, Path output) {
        return done(exercise.solution(), Job.whole(exercise, exercise.solution(), output.resolve("solution")));
    }

    /** All others whose files exist. */
    public static List<Trial> ofAnswers(ExerciseFolder exercise, Path output) throws IOException {
        List<Trial> trials = new ArrayList<>();
        trials.add(toDo(exercise.stub(), Job.tasks(exercise, exercise.stub(), output.resolve("stub"))));
        if (Files.exists(exercise.shellStub()) && Files.exists(exercise.shellSolution())) {
            // An untouched script is not run at all.
            Path edited = written(
                    output.resolve("shell-stub/answers.sh"), UserText.read(exercise.shellStub()) + "# edited\n");
            trials.add(toDo(exercise.shellStub(), inBash(exercise, edited, output.resolve("shell-stub"))));
            Path solution = exercise.shellSolution();
            trials.add(done(solution, inBash(exercise, solution, output.resolve("shell"))));
        }
        String lazy = Pattern.compile("(?s)(static (\\S+) \\w+\\([^{]*\\{\\s*(?:return )?)todo\\(\\)")
                .matcher(UserText.read(exercise.stub()))
                .replaceAll(method -> "$1"
                        + EASIEST.getOrDefault(method.group(2), method.group(2).equals("void") ? "" : "null"));
        trials.add(new Trial(
                exercise.testClass(),
                Job.tasks(exercise, written(output.resolve("lazy/Answers.java"), lazy), output.resolve("lazy")),
                Outcome.WRONG,
                List.of(),
                "An answer that does nothing must be WRONG. Require more of the cluster."));
        for (WrongAnswer wrong : WrongAnswer.of(exercise)) {
            trials.add(new Trial(
                    wrong.file(),
                    Job.task(exercise, wrong.task(), wrong.file(), output.resolve(wrong.name())),
                    Outcome.WRONG,
                    List.of(wrong.feedback()),
                    "Have the task's check catch this mistake, or correct its Feedback line."));
        }
        exercise.rightAnswers().forEach((file, task) -> {
            Path own = output.resolve("right-" + file.getFileName().toString().replaceFirst("\\.\\w+$", ""));
            trials.add(done(file, Job.task(exercise, task, file, own)));
        });
        return trials;
    }

    /** The drill left alone for so many seconds, its repair with the table of acts, and each shortcut. */
    public static List<Trial> ofDrill(DrillFolder drill, int idle, Path output) throws IOException {
        var untouched = new DrillScript(drill.lessonFile(), "sleep " + idle + "\n", "", "");
        List<Trial> trials = new ArrayList<>(List.of(
                new Trial(
                        drill.testClass(),
                        jobOf(drill, untouched, output.resolve("untouched")).withAnswerSeconds(60 + idle),
                        Outcome.WRONG,
                        List.of("The symptom is still there"),
                        "A drill that is left alone must be WRONG for its symptom."),
                ofRepair(drill, output).withActs()));
        for (DrillScript shortcut : DrillScript.shortcutsOf(drill)) {
            trials.add(new Trial(
                    shortcut.file(),
                    jobOf(drill, shortcut, output.resolve(shortcut.file().getFileName())),
                    Outcome.WRONG,
                    List.of(shortcut.feedback()),
                    "Have the drill catch this mistake, or correct its Feedback line."));
        }
        return trials;
    }

    public static Trial ofRepair(DrillFolder drill, Path output) throws IOException {
        DrillScript repair = DrillScript.repairOf(drill);
        return done(repair.file(), jobOf(drill, repair, output.resolve("repair")));
    }

    public static Job jobOf(DrillFolder drill, DrillScript script, Path output) throws IOException {
        return Job.tasks(drill, drill.stub(), output).withScript(script.asAnswers(drill, output));
    }

    /** It also requires that the judge gets each act right that is spliced into this answer. */
    public Trial withActs() {
        return new Trial(file, job.withActs(null), wanted, words, nextStep);
    }

    /** The table of acts of its last run, if it asked for one and a task was DONE. */
    public List<ActTable.Cell> acts() throws IOException {
        Path table = job.output().resolve(ActTable.FILE_NAME);
        return Files.exists(table) ? ActTable.FORMAT.read(table).cells() : List.of();
    }

    public static Trial done(Path file, Job job) {
        return new Trial(file, job, Outcome.DONE, List.of(), "Mend the answer, or the check.");
    }

    private static Trial toDo(Path file, Job job) {
        String nextStep = "Have each method and function of the stub call todo, and nothing else.";
        return new Trial(file, job, Outcome.TO_DO, List.of(), nextStep);
    }

    private static Job inBash(ExerciseFolder exercise, Path script, Path output) {
        return Job.tasks(exercise, exercise.stub(), output).withScript(script);
    }

    /** What is wrong with a run of its job. */
    public List<Fault> faultsIn(JobResult result) throws IOException {
        if (!(result instanceof JobResult.Ran ran)) {
            Path where = result instanceof JobResult.NotCompiled
                    ? file
                    : job.exercise().testClass();
            return List.of(new Fault(where, result.problem(), "Mend that."));
        }
        List<Fault> faults = new ArrayList<>();
        String transcript = " The run is in " + Folders.display(job.output().resolve(TranscriptText.FILE_NAME)) + ".";
        for (Section section : ran.run().sections()) {
            Verdict verdict = section.verdict();
            if (section.number() == Section.WALKTHROUGH && !section.done()) {
                faults.add(new Fault(
                        job.exercise().testClass(),
                        "The walkthrough fails: " + verdict.detail(),
                        "Mend it." + transcript));
            } else if (verdict.outcome() != wanted
                    || !words.stream().allMatch(verdict.reason()::contains)
                    || !pointsAtTodo(verdict)) {
                faults.add(new Fault(
                        file,
                        "Task " + section.number() + " should be " + wanted.label()
                                + (words.isEmpty() ? "" : " with \"" + String.join("\" and \"", words) + "\"")
                                + ". With seed "
                                + ran.run().seed() + " it is "
                                + verdict.outcome().label() + ". " + verdict.detail(),
                        nextStep + transcript));
            }
        }
        for (ActTable.Cell cell : acts()) {
            cell.misjudged().stream()
                    .limit(1)
                    .forEach(splice -> faults.add(new Fault(
                            job.exercise().testClass(),
                            "Task " + cell.task() + " misjudges a " + (cell.harmful() ? "harmful" : "harmless")
                                    + " act. With seed " + ran.run().seed() + ", " + splice,
                            "Look at the task's MayChange and its conditions.")));
        }
        return faults;
    }

    private boolean pointsAtTodo(Verdict verdict) {
        if (wanted != Outcome.TO_DO) {
            return true;
        }
        List<String> lines = UserText.read(file).lines().toList();
        return IntStream.range(0, lines.size())
                .anyMatch(at -> lines.get(at).contains("todo")
                        && String.valueOf(verdict.location()).endsWith(file.getFileName() + ":" + (at + 1)));
    }

    private static Path written(Path file, String text) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        return Files.writeString(file, text);
    }
}
