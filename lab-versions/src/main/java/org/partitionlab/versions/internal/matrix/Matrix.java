package org.partitionlab.versions.internal.matrix;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.versions.internal.BrokerSettings;
import org.partitionlab.versions.internal.KafkaRelease;
import org.partitionlab.versions.internal.ReleaseLoader;

/** Runs the course, or a script, on one release after another. {@code root} has the lab's own poms. */
public record Matrix(Path root, Subject subject, BrokerSettings settings, Consumer<String> progress) {
    /** What is run on each release. */
    public interface Subject {
        ReleaseRun runOn(KafkaRelease release, List<Path> classPath, Path output)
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
                classPaths.put(release, release.classPath(root));
            } catch (LabException e) {
                problems.put(release, String.valueOf(e.getMessage()));
                progress.accept(String.valueOf(e.getMessage()));
            }
        }
        List<ReleaseRun> columns = new ArrayList<>();
        Set<String> applied = new TreeSet<>();
        for (KafkaRelease release : releases.stream().sorted().toList()) {
            List<Path> classPath = classPaths.get(release);
            if (classPath == null) {
                columns.add(new ReleaseRun(release.version(), problems.get(release), List.of()));
            } else {
                List<String> unknown = settings.equals(BrokerSettings.NONE)
                        ? List.of()
                        : settings.unknownTo(ReleaseLoader.load(classPath));
                settings.used().keySet().stream()
                        .filter(key -> !unknown.contains(key))
                        .forEach(applied::add);
                ReleaseRun run =
                        subject.runOn(release, classPath, output.resolve("runs").resolve(release.version()));
                columns.add(
                        unknown.isEmpty()
                                ? run
                                : run.withNote("It does not know your keys " + String.join(", ", unknown) + "."));
            }
            MatrixReport.of(columns, baseline, applied).write(output);
        }
        return MatrixReport.of(columns, baseline, applied);
    }
}
