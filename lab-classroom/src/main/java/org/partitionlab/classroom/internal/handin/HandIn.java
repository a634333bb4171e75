package org.partitionlab.classroom.internal.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.progress.AnswersVersion;
import org.partitionlab.course.internal.progress.HandTranscripts;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.runner.internal.study.ExerciseProgress;
import org.partitionlab.runner.internal.study.ExerciseReset;
import org.partitionlab.support.internal.AtomicFile;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.JsonFormat;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** All of a student's work in their copy of the course: the files that they edited, and what they did by hand. */
public final class HandIn {
    private final CourseFolder course;
    private final List<Path> files = new ArrayList<>();
    private final List<Manifest.ByHand> byHand = new ArrayList<>();
    private final StringBuilder contents = new StringBuilder();
    private final List<String> open = new ArrayList<>();
    private final Set<String> notRun = new TreeSet<>();
    private final List<String> remarks = new ArrayList<>();

    public HandIn(CourseFolder course) throws IOException {
        this.course = course;
        for (ExerciseFolder exercise : course.exercises()) {
            add(exercise);
        }
        for (DrillFolder drill : DrillFolder.all(course.root())) {
            addByHand(drill)
                    .forEach((task, outcome) ->
                            contents.append("  drill " + drill.number() + " by hand: " + outcome.label() + "\n"));
        }
    }

    private void add(ExerciseFolder exercise) throws IOException {
        List<String> parts = new ArrayList<>();
        for (Path file : AnswersVersion.files(exercise)) {
            boolean untouched = file.equals(exercise.shellAnswers())
                    ? !exercise.isEditedScript(file)
                    : file.equals(exercise.answers()) && Files.mismatch(file, exercise.stub()) < 0;
            if (!untouched) {
                files.add(file);
                parts.add(file.getFileName().toString());
            }
        }
        boolean edited = !parts.isEmpty();
        ExerciseReset.addedFiles(exercise)
                .forEach(file -> remarks.add(exercise.display(file) + " is in the zip, but only " + CourseUnit.ANSWERS
                        + " is compiled for marking. Move what it needs into that file."));
        addByHand(exercise).forEach((task, outcome) -> parts.add("task " + task + " by hand: " + outcome.label()));
        if (!parts.isEmpty()) {
            contents.append(ConsoleText.wrap(exercise.name() + ": " + String.join("; ", parts), 2));
        }
        ExerciseProgress progress = ExerciseProgress.of(exercise);
        List<String> tasks = new ArrayList<>();
        for (int task : new TreeSet<>(progress.openTasks())) {
            Outcome known = progress.inFiles(task);
            if (known == null && edited) {
                notRun.add(exercise.name());
            } else {
                tasks.add(task + (known == Outcome.WRONG ? " (WRONG)" : ""));
            }
        }
        Phrases.naming(exercise.name() + (tasks.size() == 1 ? ": task " : ": tasks "), tasks, "")
                .ifPresent(open::add);
    }

    private Map<Integer, Outcome> addByHand(CourseUnit unit) {
        Map<Integer, Outcome> outcomes = ProgressFile.read(unit).byHand();
        outcomes.forEach((task, outcome) ->
                byHand.add(new Manifest.ByHand(unit.name(), task, outcome, HandTranscripts.read(unit, task))));
        return outcomes;
    }

    /** Replaces an earlier hand-in, and no other file. Returns what to tell the student. */
    public String writeTo(Path zip) throws IOException {
        if (files.isEmpty() && byHand.isEmpty()) {
            throw new LabException("There is nothing to hand in yet. Start with ./lab try, or edit an answers file.");
        }
        if (!Files.isDirectory(zip.toAbsolutePath().resolveSibling("."))) {
            throw new LabException("There is no folder " + zip.getParent() + ".");
        }
        if (Files.exists(zip) && !isAHandIn(zip)) {
            throw new LabException(zip + " exists already, and is no earlier hand-in. Choose another name.");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes, UTF_8)) {
            out.putNextEntry(new ZipEntry(Manifest.FILE_NAME));
            out.write(JsonFormat.MAPPER
                    .writerWithDefaultPrettyPrinter()
                    .writeValueAsBytes(new Manifest(Manifest.JSON.version(), byHand)));
            for (Path file : files) {
                out.putNextEntry(new ZipEntry(course.root().relativize(file).toString()));
                Files.copy(file, out);
            }
        }
        AtomicFile.write(zip, bytes.toByteArray());
        return report(zip);
    }

    private static boolean isAHandIn(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return zip.getEntry(Manifest.FILE_NAME) != null;
        } catch (IOException noZip) {
            return false;
        }
    }

    private String report(Path zip) {
        StringBuilder text = new StringBuilder("Wrote " + Folders.display(zip) + ". It holds:\n" + contents + "\n");
        text.append(!open.isEmpty() ? "Still TO DO:\n" : notRun.isEmpty() ? "Every task is DONE.\n" : "");
        open.forEach(line -> text.append(ConsoleText.wrap(line, 2)));
        if (!notRun.isEmpty()) {
            text.append("Not checked since your last edit, so some of their tasks may still be TO DO:\n");
            notRun.forEach(name -> text.append("  " + name + ": check it with ./lab run " + name + "\n"));
        }
        if (!byHand.isEmpty()) {
            remarks.add("Work by hand earns marks only if your instructor"
                    + " says so. If not, answer those tasks in a file too.");
        }
        remarks.forEach(remark -> text.append("\n" + ConsoleText.wrap(remark, 0)));
        return text.toString();
    }
}
