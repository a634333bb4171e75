package org.partitionlab.course.internal.record;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.JsonFormat;

/**
 * One run of one exercise: the contents of {@code run.json}.
 *
 * @param format the version of this file format
 * @param exercise the exercise's folder name
 * @param title the lesson's title
 * @param kafkaVersion the version that was really loaded
 * @param sections the walkthrough and the tasks that ran, in order
 * @param observations what the walkthrough saw that may differ between Kafka releases, by name
 * @param seed what the drawn cases came from; null in a record that does not state it
 */
public record RunRecord(
        int format,
        String exercise,
        String title,
        String kafkaVersion,
        List<Section> sections,
        Map<String, String> observations,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long seed) {

    public static final int FORMAT = 1;
    public static final String FILE_NAME = "run.json";

    /**
     * Kept for the runner from an answer's first call to the end of its task. It is the record that holds if the answer
     * ends the JVM.
     */
    public static final String IF_HALTED_FILE_NAME = "if-halted.json";

    private static final JsonFormat<RunRecord> JSON = new JsonFormat<>("the record of a run", FORMAT, RunRecord.class);

    public RunRecord {
        sections = List.copyOf(sections);
        observations = Collections.unmodifiableMap(new LinkedHashMap<>(observations));
    }

    public static RunRecord read(Path file) throws IOException {
        return JSON.read(file);
    }

    public void write(Path file) throws IOException {
        JSON.write(file, this);
    }

    public Optional<Section> section(int number) {
        return sections.stream().filter(section -> section.number() == number).findFirst();
    }

    /** The same run, with another verdict on its last section. */
    public RunRecord endingWith(Verdict verdict) {
        List<Section> all = new ArrayList<>(sections);
        Section last = all.remove(all.size() - 1);
        all.add(new Section(last.number(), last.title(), last.transcript(), verdict));
        return new RunRecord(format, exercise, title, kafkaVersion, all, observations, seed);
    }

    public boolean hasTaskWith(Verdict.Kind cause) {
        return tasks().stream().anyMatch(task -> task.verdict().causedBy(cause));
    }

    public boolean hasLabFault() {
        return sections.stream().anyMatch(section -> section.verdict().outcome() == Outcome.LAB_FAULT);
    }

    public List<Section> tasks() {
        return sections.stream()
                .filter(section -> section.number() != Section.WALKTHROUGH)
                .toList();
    }
}
