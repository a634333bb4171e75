package org.partitionlab.handouts.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.AdocPage;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.Lesson;
import org.partitionlab.course.internal.catalog.WrongAnswer;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.support.internal.Adoc;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.LabException;

/** Joins one exercise's lesson, its teaching notes and its runs into the body of a handout. */
final class Handout {
    private static final String ROOM =
            "[.room,cols=\"1\",grid=rows,frame=ends]\n|===\n|What do you expect? Write your rule here, and"
                    + " compare later.\n" + "|{nbsp}\n".repeat(3) + "|===\n\n";

    private final ExerciseFolder exercise;
    private final AdocPage lesson;
    private final AdocPage notes;
    private final HandoutRuns evidence;
    private final boolean hintsOnPaper;

    Handout(ExerciseFolder exercise, AdocPage lesson, AdocPage notes, HandoutRuns evidence, boolean hintsOnPaper) {
        this.hintsOnPaper = hintsOnPaper;
        this.exercise = exercise;
        this.lesson = lesson;
        this.notes = notes;
        this.evidence = evidence;
    }

    Page page(Edition edition) throws IOException {
        StringBuilder adoc = new StringBuilder();
        String duration = lesson.attributes().get("duration");
        if (duration == null) {
            throw new LabException(lesson.file()
                    + " does not say how long it takes. Under its title, add a line such as :duration: 30 minutes");
        }
        Stream.of(lesson, notes)
                .flatMap(source -> source.attributes().entrySet().stream())
                .filter(attribute -> !attribute.getKey().equals("duration"))
                .forEach(attribute -> adoc.append(":" + attribute.getKey() + ": " + attribute.getValue() + "\n\n"));
        adoc.append("*Time needed:* ").append(duration).append("\n\n").append(lesson.preamble());
        if (edition == Edition.INSTRUCTOR) {
            adoc.append(section("Teaching plan", notes.section("Teaching plan")));
        }
        List<String> placedHere = List.of("Hints", "Further reading");
        for (String heading : lesson.sections().keySet()) {
            if (heading.equals("The idea")) {
                adoc.append(predictions());
            }
            if (!placedHere.contains(heading)) {
                adoc.append(section(
                        heading,
                        switch (heading) {
                            case "Walkthrough" ->
                                lesson.section(heading) + TranscriptAdoc.of(evidence.transcript(Section.WALKTHROUGH));
                            case "Tasks" -> tasks();
                            default -> lesson.section(heading);
                        }));
            }
        }
        adoc.append(section("Command summary", commands()))
                .append(section("Further reading", lesson.section("Further reading")));
        String hints = section("Hints", hints());
        adoc.append(
                hintsOnPaper || edition == Edition.INSTRUCTOR
                        ? hints
                        : "ifndef::backend-pdf[]\n" + hints + "endif::[]\n\n");
        if (edition == Edition.INSTRUCTOR) {
            adoc.append(section("Solution", solution())).append(section("Known wrong answers", mistakes()));
            adoc.append(section("Points for discussion", notes.section("Points for discussion")));
        }
        return new Page(
                exercise.name(), exercise.name().substring(0, 2) + ". " + lesson.title(), duration, adoc.toString());
    }

    /** They come before the text that answers them. */
    private String predictions() {
        StringBuilder adoc = new StringBuilder();
        AdocPage.split(lesson.section("Tasks"), "=== ")
                .forEach((heading, text) -> Lesson.TaskHeading.of(heading)
                        .filter(Lesson.TaskHeading::isPrediction)
                        .ifPresent(task -> adoc.append(together("*" + heading.replaceFirst("^Task \\d+: ", "")
                                + ".* This is task " + task.number() + ".\n" + Lesson.byHand(text) + ROOM))));
        return adoc.isEmpty() ? "" : "[%breakable]\n" + section("Before you read on", adoc.toString());
    }

    private String hints() {
        StringBuilder adoc = new StringBuilder();
        AdocPage.split(lesson.section("Hints"), "=== ")
                .forEach((heading, text) -> adoc.append(
                        heading.isEmpty()
                                ? text
                                : "." + heading + "\n[%collapsible%unbreakable]\n====\n" + text + "====\n\n"));
        return adoc.toString();
    }

    /** On one page. A heading above it needs {@code %breakable} to stay with it. */
    private static String together(String blocks) {
        return "[.together%unbreakable]\n--\n" + blocks + "--\n\n";
    }

    private String tasks() throws IOException {
        StringBuilder adoc = new StringBuilder();
        AdocPage.split(lesson.section("Tasks"), "=== ").forEach((heading, text) -> {
            String picture = Lesson.TaskHeading.of(heading)
                    .filter(task -> !task.isPrediction())
                    .map(task -> startingLayout(task.number()))
                    .orElse("");
            adoc.append(heading.isEmpty() ? text : "[%breakable]\n=== " + heading + "\n\n" + together(text + picture));
        });
        return adoc + "=== The methods to fill in\n\n" + Adoc.listing("code", methods(exercise.stub()))
                + script("The same in `answers.sh`", exercise.shellStub());
    }

    /** The picture that a check draws before the answer runs, and nothing that the solution did. */
    private String startingLayout(int task) {
        List<Entry> start = new ArrayList<>();
        for (Entry entry : evidence.transcript(task)) {
            boolean picture = entry instanceof Entry.Picture first && first.before() == null;
            if (picture || entry instanceof Entry.Varies) {
                start.add(entry);
            }
            if (picture) {
                return TranscriptAdoc.of(start) + (start.size() > 1 ? TranscriptAdoc.of(new Entry.EndVaries()) : "");
            } else if (!(entry instanceof Entry.Note || entry instanceof Entry.Varies)) {
                break;
            }
        }
        return "";
    }

    private String commands() {
        Set<String> commands = new LinkedHashSet<>();
        for (Entry entry : evidence.transcript(Section.WALKTHROUGH)) {
            if (entry instanceof Entry.Command command
                    && command.exitStatus() == 0
                    && command.command().startsWith("kafka-")
                    && !command.command().contains("\n")) {
                commands.add(TranscriptAdoc.wrapped(command.command()));
            }
        }
        return Adoc.listing("command", String.join("\n", commands));
    }

    private String solution() throws IOException {
        StringBuilder adoc = new StringBuilder(Adoc.listing("code", methods(exercise.solution()))
                + script("The solution in bash", exercise.shellSolution()));
        for (Section task : evidence.solved().tasks()) {
            String transcript = TranscriptAdoc.of(withoutRepeatedPictures(task.transcript()));
            adoc.append("=== What the solution does in task ")
                    .append(task.number())
                    .append("\n\n");
            adoc.append(transcript.isEmpty() ? "It runs no command, and the check finds it DONE.\n\n" : transcript);
        }
        return adoc.toString();
    }

    /** A task's starting picture is already under the task, and again as the "before" of its result. */
    private static List<Entry> withoutRepeatedPictures(List<Entry> entries) {
        List<Entry> kept = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry instanceof Entry.EndVaries && kept.get(kept.size() - 1) instanceof Entry.Varies) {
                kept.remove(kept.size() - 1);
            } else if (!(entry instanceof Entry.Picture picture && picture.before() == null)) {
                kept.add(entry);
            }
        }
        return kept;
    }

    private String mistakes() throws IOException {
        StringBuilder adoc = new StringBuilder();
        for (Map.Entry<WrongAnswer, Verdict> mistake : evidence.mistakes().entrySet()) {
            WrongAnswer wrong = mistake.getKey();
            adoc.append("[discrete]\n==== Task ")
                    .append(wrong.task())
                    .append(": ")
                    .append(Adoc.text(wrong.mistake().replaceFirst("\\.$", "")))
                    .append("\n\n");
            adoc.append(Adoc.listing("code", methods(wrong.file())));
            String feedback = Adoc.listing(
                    "output",
                    "WRONG  " + ConsoleText.wrap(mistake.getValue().reason(), 7).strip());
            String varies = wrong.varies();
            adoc.append(
                    varies == null
                            ? feedback
                            : TranscriptAdoc.of(new Entry.Varies(varies))
                                    + feedback
                                    + TranscriptAdoc.of(new Entry.EndVaries()));
        }
        return adoc.toString();
    }

    /** The body of the class in an answers file, less Javadoc's markup. */
    private static String methods(Path answers) throws IOException {
        return Files.readString(answers)
                .replaceFirst("(?s).*?class Answers \\{\\s*\\n(.*)}\\s*", "$1")
                .replaceAll("\\{@code ([^}]*)}", "$1")
                .replace("* <p>", "* ")
                .stripTrailing()
                .stripIndent();
    }

    /** The functions of an {@code answers.sh}, if there is one, less the remarks at its top. */
    private static String script(String heading, Path file) throws IOException {
        return Files.exists(file)
                ? "=== " + heading + "\n\n"
                        + Adoc.listing(
                                "code",
                                Files.readString(file)
                                        .replaceFirst("\\A(?:#.*\\n)+\\n", "")
                                        .strip())
                : "";
    }

    static String section(String heading, String text) {
        return "== " + heading + "\n\n" + text;
    }
}
