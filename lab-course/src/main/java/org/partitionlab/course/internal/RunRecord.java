package org.partitionlab.course.internal;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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

    public RunRecord {
        sections = List.copyOf(sections);
        observations = Collections.unmodifiableMap(new LinkedHashMap<>(observations));
    }

    public static RunRecord read(Path file) throws IOException {
        try {
            JsonNode tree = Json.MAPPER.readTree(file.toFile());
            if (tree.path("format").asInt() != FORMAT) {
                throw new IOException(
                        file + " has format " + tree.get("format") + ", and this release reads format " + FORMAT + ".");
            }
            return Json.MAPPER.treeToValue(tree, RunRecord.class);
        } catch (JacksonException e) {
            throw new IOException(file + " is not the record of a run: " + e.getOriginalMessage(), e);
        }
    }

    /** A reader sees the old file or the new one, never half. */
    public void write(Path file) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".tmp");
        Json.MAPPER.writerWithDefaultPrettyPrinter().writeValue(draft.toFile(), this);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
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
