package org.partitionlab.course.internal.record;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
 */
public record RunRecord(
        int format,
        String exercise,
        String title,
        String kafkaVersion,
        List<Section> sections,
        Map<String, String> observations) {

    public static final int FORMAT = 1;
    public static final String FILE_NAME = "run.json";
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

    public List<Section> tasks() {
        return sections.stream()
                .filter(section -> section.number() != Section.WALKTHROUGH)
                .toList();
    }
}
