package org.partitionlab.handouts.internal;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.AdocPage;
import org.partitionlab.course.internal.catalog.AdocPage.Part;
import org.partitionlab.course.internal.catalog.AdocText;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.Role;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.support.internal.Adoc;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;

/** Joins one exercise's lesson, its teaching notes and its runs into the body of a handout. */
record Handout(ExerciseFolder exercise, AdocPage lesson, AdocPage notes, HandoutRuns evidence) {
    private static final String ROOM =
            "[.room,cols=\"1\",grid=rows,frame=ends]\n|===\n|What do you expect? Write your rule here, and"
                    + " compare later.\n" + "|{nbsp}\n".repeat(3) + "|===\n\n";

    Page page(Edition edition, boolean hintsOnPaper) {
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
        adoc.append("*Time needed:* " + duration + "\n\n" + lesson.top().text());
        if (edition == Edition.INSTRUCTOR) {
            adoc.append(section(notes.section(Role.PLAN)));
        }
        for (Part part : lesson.top().parts()) {
            adoc.append(
                    switch (part.role()) {
                        case IDEA -> predictions() + section(part);
                        case WALKTHROUGH -> section(part) + TranscriptAdoc.of(evidence.transcript(Section.WALKTHROUGH));
                        case TASKS -> part.over("==", tasks(part));
                        case READING, HINTS -> "";
                        default -> section(part);
                    });
        }
        adoc.append(section("Command summary", commands())).append(section(lesson.section(Role.READING)));
        String hints = hints(lesson.section(Role.HINTS));
        adoc.append(hintsOnPaper ? hints : "ifndef::backend-pdf[]\n" + hints + "endif::[]\n\n");
        if (edition == Edition.INSTRUCTOR) {
            adoc.append(section("Solution", solution())).append(section("Known wrong answers", mistakes()));
            adoc.append(section(notes.section(Role.DISCUSSION)));
        }
        return new Page(exercise.name(), exercise.number() + ". " + lesson.title(), duration, adoc.toString());
    }

    /** They come before the text that answers them. */
    private String predictions() {
        String rooms = lesson.section(Role.TASKS).parts().stream()
                .filter(task -> task.role() == Role.PREDICTION)
                .map(task -> together("*" + task.title() + ".* This is task " + task.number() + ".\n"
                        + AdocText.byHand(task.text()) + ROOM))
                .collect(joining());
        return rooms.isEmpty() ? "" : "[%breakable]\n" + section("Before you read on", rooms);
    }

    private static String hints(Part hints) {
        StringBuilder adoc = new StringBuilder(hints.text());
        for (Part task : hints.parts()) {
            adoc.append(task.style() + "." + task.heading() + "\n[%collapsible%unbreakable]\n====\n");
            adoc.append(AdocText.withCommandsMarked(task.text()) + "====\n\n");
        }
        return hints.over("==", adoc.toString());
    }

    /** On one page. A heading above it needs {@code %breakable} to stay with it. */
    private static String together(String blocks) {
        return "[.together%unbreakable]\n--\n" + blocks + "--\n\n";
    }

    private String tasks(Part tasks) {
        StringBuilder adoc = new StringBuilder(tasks.text());
        for (Part task : tasks.parts()) {
            String picture = task.role() == Role.TASK ? startingLayout(task.number()) : "";
            adoc.append("[%breakable]\n").append(task.over("===", together(task.text() + picture)));
        }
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
        return Adoc.prose("This is the walkthrough as one script, less the commands that Kafka refuses. Paste"
                        + " it whole into"
                        + " `./lab try " + exercise.number() + " --walkthrough`.")
                + "\n\n" + TranscriptAdoc.script(evidence.transcript(Section.WALKTHROUGH));
    }

    private String solution() {
        StringBuilder adoc = new StringBuilder(Adoc.listing("code", methods(exercise.solution()))
                + script("The solution in bash", exercise.shellSolution()));
        for (Section task : evidence.solved().tasks()) {
            String transcript = TranscriptAdoc.of(withoutRepeatedPictures(task.transcript()));
            adoc.append("=== What the solution does in task " + task.number() + "\n\n");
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

    private String mistakes() {
        StringBuilder adoc = new StringBuilder();
        evidence.mistakes().forEach((wrong, verdict) -> {
            String varies = wrong.varies();
            String mistake = Adoc.text(wrong.mistake().replaceFirst("\\.$", ""));
            adoc.append("[discrete]\n==== Task " + wrong.task() + ": " + mistake + "\n\n")
                    .append(Adoc.listing("code", methods(wrong.file())))
                    .append(varies == null ? "" : TranscriptAdoc.of(new Entry.Varies(varies)))
                    .append(feedback(verdict))
                    .append(varies == null ? "" : TranscriptAdoc.of(new Entry.EndVaries()));
        });
        return adoc.toString();
    }

    static String feedback(Verdict wrong) {
        return Adoc.listing(
                "output", "WRONG  " + ConsoleText.wrap(wrong.reason(), 7).strip());
    }

    /** The body of the class in an answers file, less Javadoc's markup. */
    private static String methods(Path answers) {
        return UserText.read(answers)
                .replaceFirst("\\A(?:#.*\\n)+\\s*", "")
                .replaceFirst("(?s).*?class Answers \\{\\s*\\n(.*)}\\s*", "$1")
                .replaceAll("\\{@code ([^}]*)}", "$1")
                .replace("* <p>", "* ")
                .stripTrailing()
                .stripIndent();
    }

    /** The functions of an {@code answers.sh}, if there is one, less the remarks at its top. */
    private static String script(String heading, Path file) {
        String functions = Files.exists(file) ? UserText.read(file).replaceFirst("\\A(?:#.*\\n)+\\n", "") : "";
        return functions.isEmpty() ? "" : "=== " + heading + "\n\n" + Adoc.listing("code", functions.strip());
    }

    static String section(Part part) {
        return part.over("==", part.body("==="));
    }

    static String section(String heading, String text) {
        return "== " + heading + "\n\n" + text;
    }
}
