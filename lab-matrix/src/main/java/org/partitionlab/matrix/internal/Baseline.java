package org.partitionlab.matrix.internal;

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
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.support.internal.JsonFormat;

/** The values that are known: for each exercise and release, its observations. */
public final class Baseline {
    private static final JsonFormat<Stored> JSON = new JsonFormat<>("a baseline", 1, Stored.class);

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
        JSON.read(file)
                .exercises()
                .forEach((exercise, observations) ->
                        observations.forEach((name, values) -> values.forEach(value -> value.versions()
                                .forEach(version ->
                                        baseline.of(exercise, version).put(name, value.value())))));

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
            // An exercise that observes nothing would not be there when the file is read again.
            if (!observations.isEmpty()) {
                exercises.put(exercise, observations);
            }
        });
        JSON.write(file, new Stored(JSON.version(), exercises));
    }

    /** Takes these runs as the known values. Other releases and exercises stay as they are. */
    public void accept(List<ReleaseRun> runs) {
        for (ReleaseRun run : runs) {
            for (Scenario scenario : run.scenarios()) {
                Map<String, String> observations = of(scenario.exercise(), run.version());
                observations.clear();
                observations.putAll(scenario.observations());
            }
        }
    }

    /** Against the same release; failing that, one of its line, the nearest earlier one, or the oldest. */
    List<ObservationChange> driftOf(ReleaseRun run) {
        List<ObservationChange> drift = new ArrayList<>();
        for (Scenario scenario : run.scenarios()) {
            var releases = known.getOrDefault(scenario.exercise(), new TreeMap<>());
            KafkaRelease release = new KafkaRelease(run.version());
            var nearest = Stream.of(releases.floorEntry(release), releases.ceilingEntry(release))
                    .filter(entry -> entry != null && entry.getKey().isOfLine(release))
                    .findFirst()
                    .or(() -> Optional.ofNullable(releases.floorEntry(release)))
                    .or(() -> Optional.ofNullable(releases.firstEntry()));
            Scenario expected = new Scenario(
                    scenario.exercise(), null, nearest.map(Map.Entry::getValue).orElse(Map.of()), 0);
            drift.addAll(ObservationChange.between(
                    nearest.map(entry -> entry.getKey().version()).orElse("none"), expected, run.version(), scenario));
        }
        return drift;
    }

    /** The names of an exercise's observations on this JVM's release that are not as the baseline has them. */
    public List<String> drifted(String exercise, Map<String, String> observations) {
        return driftOf(new ReleaseRun(
                        KafkaRelease.own().version(), null, List.of(new Scenario(exercise, null, observations, 0))))
                .stream()
                .map(ObservationChange::observation)
                .toList();
    }

    /** Oldest first. */
    public List<String> versions() {
        return runs().stream().map(ReleaseRun::version).toList();
    }

    /** The baseline as if it were a run, oldest release first. */
    List<ReleaseRun> runs() {
        SortedMap<KafkaRelease, List<Scenario>> scenarios = new TreeMap<>();
        known.forEach((exercise, releases) -> releases.forEach((release, observations) -> scenarios
                .computeIfAbsent(release, unused -> new ArrayList<>())
                .add(new Scenario(exercise, null, observations, 0))));
        return scenarios.entrySet().stream()
                .map(release -> new ReleaseRun(release.getKey().version(), null, release.getValue()))
                .toList();
    }

    private Map<String, String> of(String exercise, String version) {
        return known.computeIfAbsent(exercise, unused -> new TreeMap<>())
                .computeIfAbsent(new KafkaRelease(version), unused -> new TreeMap<>());
    }
}
