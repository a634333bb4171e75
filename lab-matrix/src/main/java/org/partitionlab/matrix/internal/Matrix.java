package org.partitionlab.matrix.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.rehearsal.internal.Releases;
import org.partitionlab.rehearsal.internal.settings.BrokerSettings;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;
import org.partitionlab.rehearsal.internal.settings.KnownKeys;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;

/** Runs the course, or a script, on one release after another. */
public record Matrix(Subject subject, GivenSettings given, Consumer<String> progress) {
    /** What is run on each release. */
    public interface Subject {
        ReleaseRun runOn(KafkaRelease release, List<Path> classPath, BrokerSettings settings, Path output)
                throws IOException, InterruptedException;
    }

    /**
     * The reports in the output folder are written anew after each release, so an interrupted run loses only one. A
     * script has no baseline.
     */
    public MatrixReport run(List<KafkaRelease> releases, @Nullable Baseline baseline, Path output)
            throws IOException, InterruptedException {
        Folders.fresh(output);
        // Every release is resolved first, so that a mistyped one is named at once.
        Map<KafkaRelease, List<Path>> classPaths = new HashMap<>();
        Map<KafkaRelease, String> problems = new HashMap<>();
        for (KafkaRelease release : new TreeSet<>(releases)) {
            progress.accept("Resolving Kafka " + release);
            try {
                classPaths.put(release, release.classPath());
            } catch (LabException e) {
                problems.put(release, String.valueOf(e.getMessage()));
                progress.accept(String.valueOf(e.getMessage()));
            }
        }
        List<ReleaseRun> columns = new ArrayList<>();
        Set<String> applied = new TreeSet<>();
        Set<String> said = new HashSet<>();
        for (KafkaRelease release : releases.stream().sorted().toList()) {
            List<Path> classPath = classPaths.get(release);
            if (classPath == null) {
                columns.add(new ReleaseRun(release.version(), problems.get(release), List.of()));
            } else {
                BrokerSettings settings = settingsFor(release);
                List<String> unknown = settings.leftOut().getOrDefault(BrokerSettings.Reason.UNKNOWN, List.of());
                applied.addAll(settings.used().keySet());
                leftOut(settings).stream().filter(said::add).forEach(progress);
                ReleaseRun run = subject.runOn(
                        release, classPath, settings, output.resolve("runs").resolve(release.version()));
                String note = "It does not know your keys " + String.join(", ", unknown) + ".";
                columns.add(unknown.isEmpty() ? run : run.withNote(note));
            }
            MatrixReport.of(columns, baseline, applied).write(output);
        }
        return MatrixReport.of(columns, baseline, applied);
    }

    /** Every node gets the values that are in force, the dynamic ones too. */
    private BrokerSettings settingsFor(KafkaRelease release) throws IOException, InterruptedException {
        return BrokerSettings.of(
                given.inForce(),
                given.entries().isEmpty() ? new KnownKeys() : new KnownKeys(Releases.load(release.version())));
    }

    /** The keys that a release does not know are in the report, beside its results. */
    private List<String> leftOut(BrokerSettings settings) {
        List<GivenSettings.Unread> parts = new ArrayList<>(given.unread());
        parts.add(new GivenSettings.Unread(
                "Where the brokers differ, all values but the first one's",
                Stream.of(GivenSettings.Place.values())
                        .flatMap(place -> given.differing(place).stream())
                        .filter(settings.used()::containsKey)
                        .distinct()
                        .toList()));
        settings.leftOut().forEach((reason, keys) -> {
            if (reason != BrokerSettings.Reason.UNKNOWN) {
                parts.add(new GivenSettings.Unread(reason.words(), keys));
            }
        });
        return parts.stream()
                .filter(part -> !part.names().isEmpty())
                .map(part -> "Left out. " + part.why() + ": " + String.join(", ", part.names()) + ".")
                .toList();
    }
}
