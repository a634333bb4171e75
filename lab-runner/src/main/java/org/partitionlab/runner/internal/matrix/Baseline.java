package org.partitionlab.runner.internal.matrix;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.partitionlab.course.internal.Json;
import org.partitionlab.layout.internal.LabException;
import org.partitionlab.runner.internal.KafkaRelease;

/** The values that are known: for each exercise and release, its observations. */
public final class Baseline {
    private static final int FORMAT = 1;

    private final SortedMap<String, NavigableMap<KafkaRelease, Map<String, String>>> known = new TreeMap<>();

    /** The file lists each value once, with the releases that gave it, so that its history is easy to read. */
    record Stored(int format, Map<String, Map<String, List<Value>>> exercises) {}

    record Value(List<String> versions, String value) {}

    /** An absent file is an empty baseline. */
    public static Baseline read(Path file) throws IOException {
        Baseline baseline = new Baseline();
        if (!Files.exists(file)) {
            return baseline;
        }
        try {
            JsonNode tree = Json.MAPPER.readTree(file.toFile());
            if (tree.path("format").asInt() != FORMAT) {
                throw new LabException(
                        file + " has format " + tree.get("format") + ", and this release reads format " + FORMAT + ".");
            }
            Stored stored = Json.MAPPER
                    .reader()
                    .with(com.fasterxml.jackson.databind.DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                    .treeToValue(tree, Stored.class);
            stored.exercises()
                    .forEach((exercise, observations) ->
                            observations.forEach((name, values) -> values.forEach(value -> value.versions()
                                    .forEach(version ->
                                            baseline.of(exercise, version).put(name, value.value())))));
        } catch (JacksonException e) {
            String where = e.getLocation() == null || e.getLocation().getLineNr() < 1
                    ? ""
                    : ", line " + e.getLocation().getLineNr();
            throw new LabException(file + where + " is not a baseline: " + e.getOriginalMessage(), e);
        }
        return baseline;
    }

    public void write(Path file) throws IOException {
        Map<String, Map<String, List<Value>>> exercises = new LinkedHashMap<>();
        known.forEach((exercise, releases) -> {
            Map<String, Map<String, List<String>>> versionsByValue = new TreeMap<>();
            releases.forEach((release, observations) -> observations.forEach((name, value) -> versionsByValue
                    .computeIfAbsent(name, unused -> new LinkedHashMap<>())
                    .computeIfAbsent(value, unused -> new ArrayList<>())
                    .add(release.version())));
            Map<String, List<Value>> observations = new LinkedHashMap<>();
            versionsByValue.forEach((name, values) -> observations.put(
                    name,
                    values.entrySet().stream()
                            .map(value -> new Value(value.getValue(), value.getKey()))
                            .toList()));
            exercises.put(exercise, observations);
        });
        var printer = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
        Files.writeString(file, Json.MAPPER.writer(printer).writeValueAsString(new Stored(FORMAT, exercises)) + "\n");
    }

    /** Takes these runs as the known values. Other releases and exercises stay as they are. */
    public void accept(List<Column> columns) {
        for (Column column : columns) {
            for (Scenario scenario : column.scenarios()) {
                Map<String, String> observations = of(scenario.exercise(), column.version());
                observations.clear();
                observations.putAll(scenario.observations());
            }
        }
    }

    /** Against the same release; failing that, the nearest earlier one; failing that, the oldest. */
    List<Change> driftOf(Column column) {
        List<Change> drift = new ArrayList<>();
        for (Scenario scenario : column.scenarios()) {
            var releases = known.getOrDefault(scenario.exercise(), new TreeMap<>());
            var nearest = Optional.ofNullable(releases.floorEntry(new KafkaRelease(column.version())))
                    .or(() -> Optional.ofNullable(releases.firstEntry()));
            Scenario expected = new Scenario(
                    scenario.exercise(), null, nearest.map(Map.Entry::getValue).orElse(Map.of()), 0);
            drift.addAll(Change.between(
                    nearest.map(entry -> entry.getKey().version()).orElse("none"),
                    expected,
                    column.version(),
                    scenario));
        }
        return drift;
    }

    /** The baseline as if it were a run, oldest release first. */
    List<Column> columns() {
        SortedMap<KafkaRelease, List<Scenario>> scenarios = new TreeMap<>();
        known.forEach((exercise, releases) -> releases.forEach((release, observations) -> scenarios
                .computeIfAbsent(release, unused -> new ArrayList<>())
                .add(new Scenario(exercise, null, observations, 0))));
        return scenarios.entrySet().stream()
                .map(release -> new Column(release.getKey().version(), null, release.getValue()))
                .toList();
    }

    private Map<String, String> of(String exercise, String version) {
        return known.computeIfAbsent(exercise, unused -> new TreeMap<>())
                .computeIfAbsent(new KafkaRelease(version), unused -> new TreeMap<>());
    }
}
