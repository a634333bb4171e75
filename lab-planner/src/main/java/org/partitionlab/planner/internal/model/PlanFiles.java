package org.partitionlab.planner.internal.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.partitionlab.support.internal.AtomicFile;
import org.partitionlab.support.internal.LabException;

/** Writes plans to disk, and never over a different one: an earlier rollback may be the only way back. */
public final class PlanFiles {
    private PlanFiles() {}

    /**
     * Writes {@code plan.json}, {@code rollback.json}, {@code election.json} and {@code plan.html}, or none of them.
     */
    public static void write(Path folder, Plan plan, ClusterState before, String page) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new LabException(folder + " is a file, not a folder.");
        }
        Map<Path, String> files = new TreeMap<>(Map.of(
                folder.resolve("plan.json"), plan.json(),
                folder.resolve("rollback.json"),
                        plan.rollback(before.layout())
                                .adding(plan.disksBefore(before))
                                .json(),
                folder.resolve("election.json"), plan.electionJson(before.layout())));
        // Sizes drift, so the same plan's page may differ, and is then renewed.
        Path pageFile = folder.resolve("plan.html");
        boolean samePlan = Files.exists(folder.resolve("plan.json"));
        files.put(pageFile, page);
        for (Map.Entry<Path, String> file : files.entrySet()) {
            if (!isFree(file.getKey(), file.getValue())
                    && !(samePlan && file.getKey().equals(pageFile))) {
                throw new LabException(file.getKey()
                        + " is there already, from another plan, and nothing was written. Choose another folder.");
            }
        }
        Files.createDirectories(folder);
        for (Map.Entry<Path, String> file : files.entrySet()) {
            AtomicFile.write(file.getKey(), file.getValue());
        }
    }

    /**
     * Makes {@code file} hold this rollback. If it holds another, that one is kept under the next free number, as in
     * {@code plan.rollback-2.json}, which is then returned.
     */
    public static Optional<Path> saveRollback(Path file, Plan rollback) throws IOException {
        Optional<Path> kept = Optional.empty();
        if (!isFree(file, rollback.json())) {
            String stem = file.toString().replaceFirst("\\.json$", "");
            kept = IntStream.iterate(2, number -> number + 1)
                    .mapToObj(number -> Path.of(stem + "-" + number + ".json"))
                    .filter(Files::notExists)
                    .findFirst();
            Files.move(file, kept.orElseThrow());
        }
        if (Files.notExists(file)) {
            AtomicFile.write(file, rollback.json());
        }
        return kept;
    }

    private static boolean isFree(Path file, String content) throws IOException {
        return !Files.exists(file) || Arrays.equals(Files.readAllBytes(file), content.getBytes(UTF_8));
    }
}
