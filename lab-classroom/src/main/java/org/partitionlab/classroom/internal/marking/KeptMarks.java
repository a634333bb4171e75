package org.partitionlab.classroom.internal.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.support.internal.JsonFormat;
import org.partitionlab.support.internal.LabException;

/**
 * Keeps each task's result beside its transcript, under a digest of all that could change it: the work, the check, the
 * seed, the time limit, the sandbox and the release. Marking again then runs only what has changed.
 */
final class KeptMarks {
    private static final String FILE_NAME = "mark.json";
    private static final JsonFormat<Kept> JSON = new JsonFormat<>("a kept mark", 1, Kept.class);

    private final String ofTheRun;
    private final Map<ExerciseFolder, String> checks = new HashMap<>();

    /** {@code commands} are the student's own, with their output. */
    record Tried(TaskMark.Result result, String reason, String commands) {}

    record Kept(int format, String key, Tried tried) {}

    /** {@code conditions} are the run's options, and {@code release} the class path that marks. */
    KeptMarks(List<Object> conditions, List<Path> release) throws IOException {
        List<String> parts =
                new ArrayList<>(List.of(conditions.toString(), Runtime.version().toString()));
        for (Path entry : release) {
            // The lab's own classes are copied anew by each build, so their dates say nothing.
            parts.add(
                    Files.isDirectory(entry)
                            ? digestOfFiles(filesUnder(entry))
                            : entry.getFileName() + " " + entry.toFile().length() + " "
                                    + entry.toFile().lastModified());
        }
        ofTheRun = digest(parts);
    }

    String keyOf(ExerciseFolder exercise, int task, List<HandedIn> work) throws IOException {
        String check = checks.get(exercise);
        if (check == null) {
            List<Path> files = new ArrayList<>(exercise.testSources());
            files.addAll(List.of(exercise.stub(), exercise.shellStub()));
            check = digestOfFiles(files.stream().filter(Files::exists).toList());
            checks.put(exercise, check);
        }
        List<String> parts = new ArrayList<>(List.of(ofTheRun, check, TaskMark.name(exercise, task)));
        work.forEach(file -> parts.addAll(
                List.of(file.answers().language().name(), file.answers().text())));
        return digest(parts);
    }

    /** None if the file is missing, damaged or another release's: the task is then simply run. */
    Optional<Tried> find(Path folder, String key) {
        try {
            return Optional.of(JSON.read(folder.resolve(FILE_NAME)))
                    .filter(kept -> key.equals(kept.key()))
                    .map(Kept::tried);
        } catch (IOException | LabException none) {
            return Optional.empty();
        }
    }

    /** A lab fault says nothing of the work, so it is tried again. */
    void keep(Path folder, String key, Tried tried) throws IOException {
        if (tried.result() != TaskMark.Result.LAB_FAULT) {
            JSON.write(folder.resolve(FILE_NAME), new Kept(JSON.version(), key, tried));
        }
    }

    private static List<Path> filesUnder(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private static String digestOfFiles(List<Path> files) throws IOException {
        MessageDigest digest = sha256();
        for (Path file : files) {
            add(digest, Files.readAllBytes(file));
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    static String digest(List<String> parts) {
        MessageDigest digest = sha256();
        parts.forEach(part -> add(digest, part.getBytes(UTF_8)));
        return HexFormat.of().formatHex(digest.digest());
    }

    private static void add(MessageDigest digest, byte[] part) {
        digest.update((part.length + ":").getBytes(UTF_8));
        digest.update(part);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256.", e);
        }
    }
}
