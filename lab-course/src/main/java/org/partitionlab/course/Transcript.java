package org.partitionlab.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.Terminal;
import org.partitionlab.course.internal.record.Entry;

/** What happens in the walkthrough or in one task, shown as it happens and kept for the record. */
final class Transcript {
    private final List<Entry> entries = new CopyOnWriteArrayList<>();
    private final Consumer<Entry> show;
    private final Normaliser normaliser = new Normaliser();
    private final @Nullable RandomChoiceDetector detector;

    /** With a detector, the entries that show Kafka's random choices are marked as they come. */
    Transcript(Consumer<Entry> show, @Nullable RandomChoiceDetector detector) {
        this.show = show;
        this.detector = detector;
    }

    Normaliser normaliser() {
        return normaliser;
    }

    synchronized void add(Entry entry) {
        Optional<String> random = detector == null ? Optional.empty() : detector.in(entry);
        random.ifPresent(what -> entries.add(new Entry.Varies(what)));
        entries.add(entry);
        random.ifPresent(what -> entries.add(new Entry.EndVaries()));
        show.accept(entry);
    }

    /** The entries for the record. The console has shown them as they really were. */
    List<Entry> normalised() {
        return entries.stream().map(normaliser::entry).toList();
    }

    List<Entry> entries() {
        return List.copyOf(entries);
    }

    /** Runs a command, and records it with its output and any file that it wrote. */
    CommandResult run(Terminal terminal, String command, String input) {
        Map<String, String> before = files(terminal.folder());
        CommandResult result = terminal.run(command, input);
        add(new Entry.Command(command, input, result.output(), result.exitStatus()));
        files(terminal.folder()).forEach((name, content) -> {
            if (!content.equals(before.get(name)) && !command.contains("<<")) {
                add(new Entry.File(name, content, false));
            }
        });
        return result;
    }

    void writeFile(Terminal terminal, String name, String content) {
        terminal.writeFile(name, content);
        add(new Entry.File(name, content, true));
    }

    /** Kafka's words for the last thing that it, or the terminal, refused. */
    Optional<String> lastRefusal() {
        return entries.stream().flatMap(entry -> refusal(entry).stream()).reduce((earlier, later) -> later);
    }

    private static Optional<String> refusal(Entry entry) {
        if (entry instanceof Entry.Call call) {
            return Optional.ofNullable(call.error()).map(error -> "Kafka said: " + error);
        }
        if (!(entry instanceof Entry.Command command) || command.exitStatus() == 0) {
            return Optional.empty();
        }
        List<String> lines = command.output()
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("WARNING"))
                .toList();
        return lines.stream()
                .filter(line -> line.matches("(lab:|Error|Exception).*"))
                .findFirst()
                .or(() -> lines.stream().findFirst())
                .map(line -> line.startsWith("lab: ")
                        ? "The terminal said: " + line.substring("lab: ".length())
                        : "Kafka said: "
                                + line.replaceFirst(
                                        "^(Error( while executing topic command )?: |Exception in thread \"main\" )",
                                        ""));
    }

    private static Map<String, String> files(Path folder) {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(file.getFileName().toString(), new String(Files.readAllBytes(file), UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return contents;
    }
}
