package org.partitionlab.course.internal.catalog;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.cluster.internal.compat.KafkaJars;
import org.partitionlab.course.internal.catalog.AdocPage.Part;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.LabException;

/** What the {@code README.adoc} of an exercise or a drill says. Its texts are plain, and its maps are by task. */
public record Lesson(AdocPage page) {
    /** The whole lesson. */
    public static Lesson read(Path file) {
        return new Lesson(AdocPage.parse(file.toString(), AdocText.inFile(AdocText.read(file))));
    }

    /** The lesson for somebody who works by hand. */
    public static Lesson readByHand(Path file) {
        return new Lesson(AdocPage.parse(file.toString(), AdocText.byHand(AdocText.read(file))));
    }

    public String title() {
        return page.title();
    }

    /** The title of each task that the loaded Kafka release can run. No other task is run, listed or marked. */
    public SortedMap<Integer, String> tasks() {
        SortedMap<Integer, String> tasks = writtenTasks();
        tasks.keySet().removeAll(leftOut().keySet());
        return tasks;
    }

    /** Each task's title, whatever it needs. */
    public SortedMap<Integer, String> writtenTasks() {
        return byTask(task -> AdocText.plain(task.title()), Role.TASK, Role.PREDICTION);
    }

    /** Why this release cannot run a task, from a line such as {@code :task-4-needs-kafka: 4.0}. */
    public SortedMap<Integer, String> leftOut() {
        return leftOutOn(KafkaJars.version());
    }

    /** The same for any release. */
    public SortedMap<Integer, String> leftOutOn(String version) {
        SortedMap<Integer, String> reasons = new TreeMap<>();
        for (int task : writtenTasks().keySet()) {
            String key = "task-" + task + "-needs-kafka";
            String needed = page.attributes().getOrDefault(key, "0.0");
            Matcher line = Pattern.compile("(\\d{1,2})\\.(\\d{1,2})").matcher(needed);
            if (!line.matches()) {
                throw new LabException(page.file() + " has :" + key + ": " + needed + ". Write a release such as 4.0.");
            }
            if (!KafkaJars.isAtLeast(version, Integer.parseInt(line.group(1)), Integer.parseInt(line.group(2)))) {
                reasons.put(
                        task,
                        "Task " + task + " needs Kafka " + needed + ", and this is " + version
                                + ". It is left out, and counts neither for you nor against you.");
            }
        }
        return reasons;
    }

    /** The same for a terminal, under a list of tasks. */
    public String leftOutText() {
        return leftOut().values().stream()
                .map(reason -> ConsoleText.wrap(reason, 2))
                .collect(joining());
    }

    /** From a line such as {@code :part: 1. The core}. */
    public Optional<String> part() {
        return Optional.ofNullable(page.attributes().get("part"));
    }

    public Map<Integer, String> texts() {
        return byTask(task -> AdocText.paragraphs(task.text()), Role.TASK, Role.PREDICTION);
    }

    public Map<Integer, List<String>> hints() {
        return byTask(hints -> AdocText.items(hints.text()), Role.HINTS);
    }

    /** Empty except in a drill. */
    public String debrief() {
        return AdocText.paragraphs(
                page.find(Role.DEBRIEF).map(part -> part.body("===")).orElse(""));
    }

    /** All that comes before the walkthrough and the tasks, laid out for a terminal. */
    public String introduction() {
        String sections = page.top().parts().stream()
                .takeWhile(part -> part.role() != Role.WALKTHROUGH && part.role() != Role.TASKS)
                .map(part -> part.over("==", part.body("===")))
                .collect(joining());
        return AdocText.forTerminal(page.top().over("=", page.top().text() + sections)) + "The whole lesson is "
                + page.file() + "\n";
    }

    /** From the line {@code :duration: 30 minutes}; 0 if there is none. */
    public int minutes() {
        String duration = page.attributes().getOrDefault("duration", "");
        return duration.matches("\\d{1,4} minutes") ? Integer.parseInt(duration.replace(" minutes", "")) : 0;
    }

    /** The numbers of the exercises that it builds on, from the line {@code :needs: 06, 09}. */
    public List<String> needs() {
        return Pattern.compile("[,\\s]+")
                .splitAsStream(page.attributes().getOrDefault("needs", ""))
                .filter(number -> !number.isEmpty())
                .map(number -> number.length() == 1 ? "0" + number : number)
                .toList();
    }

    private <T> SortedMap<Integer, T> byTask(Function<Part, T> value, Role... roles) {
        SortedMap<Integer, T> values = new TreeMap<>();
        page.subsections().stream()
                .filter(part -> part.number() > 0 && List.of(roles).contains(part.role()))
                .forEach(part -> values.put(part.number(), value.apply(part)));
        return values;
    }
}
