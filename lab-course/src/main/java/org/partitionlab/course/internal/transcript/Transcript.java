package org.partitionlab.course.internal.transcript;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
public final class Transcript {
    /** In characters, for one task. An answer can run commands in a loop. */
    private static final int LIMIT = 200_000;

    private final List<Entry> entries = new CopyOnWriteArrayList<>();
    private final Consumer<Entry> show;
    private final Normaliser normaliser = new Normaliser();
    private final @Nullable RandomChoiceDetector detector;
    private @Nullable List<Entry> heldBack;
    private @Nullable String lastRefusal;
    private long size;

    private Transcript(Consumer<Entry> show, @Nullable RandomChoiceDetector detector) {
        this.show = show;
        this.detector = detector;
    }

    /** For a walkthrough or a person, where the author marks what varies. */
    public static Transcript told(Consumer<Entry> show) {
        return new Transcript(show, null);
    }

    /** For a program's answer: it has a limit, and Kafka's random choices are marked as they come. */
    public static Transcript ofProgram(Consumer<Entry> show) {
        return new Transcript(show, new RandomChoiceDetector());
    }

    public Normaliser normaliser() {
        return normaliser;
    }

    /** Later entries are shown and kept only if {@link #showHeldBack} is called before {@link #dropHeldBack}. */
    public synchronized void holdBack() {
        heldBack = new ArrayList<>();
    }

    public synchronized void dropHeldBack() {
        if (heldBack != null && size <= LIMIT) {
            size -= heldBack.stream()
                    .mapToLong(entry -> entry.toString().length())
                    .sum();
        }
        heldBack = null;
    }

    public synchronized void showHeldBack() {
        List<Entry> held = heldBack;
        heldBack = null;
        if (held != null) {
            held.forEach(this::keep);
        }
    }

    public synchronized void add(Entry entry) {
        refusal(entry).ifPresent(said -> lastRefusal = said);
        if (size > LIMIT) {
            return;
        }
        size += detector == null ? 0 : entry.toString().length();
        Entry shown = size > LIMIT
                ? new Entry.Note("This task has printed " + LIMIT / 1000 + " kB. The rest is not shown.")
                : entry;
        if (heldBack != null) {
            heldBack.add(shown);
        } else {
            keep(shown);
        }
    }

    private void keep(Entry entry) {
        Optional<String> random =
                Optional.ofNullable(detector).flatMap(own -> own.in(entry)).map(choice -> choice.words);
        random.ifPresent(what -> entries.add(new Entry.Varies(what)));
        entries.add(entry);
        random.ifPresent(what -> entries.add(new Entry.EndVaries()));
        show.accept(entry);
    }

    /** The entries for the record. The console has shown them as they really were. */
    public List<Entry> normalised() {
        return entries.stream().map(normaliser::entry).toList();
    }

    /** Runs a command, and records it with its output and any file that it wrote. */
    public CommandResult run(Terminal terminal, String command, String input) {
        return run(terminal, command, input, content -> {});
    }

    /** {@code written} gets the content of each file that the command wrote. */
    public CommandResult run(Terminal terminal, String command, String input, Consumer<String> written) {
        Map<String, String> before = files(terminal.folder());
        CommandResult result = terminal.run(command, input);
        add(new Entry.Command(command, input, result.output(), result.exitStatus()));
        files(terminal.folder()).forEach((name, content) -> {
            if (!content.equals(before.get(name)) && !command.contains("<<")) {
                add(new Entry.File(name, content, false));
                written.accept(content);
            }
        });
        return result;
    }

    public void writeFile(Terminal terminal, String name, String content) {
        terminal.writeFile(name, content);
        add(new Entry.File(name, content, true));
    }

    /** Kafka's words for the last thing that it, or the terminal, refused. */
    public synchronized Optional<String> lastRefusal() {
        return Optional.ofNullable(lastRefusal);
    }

    public synchronized void refused(String said) {
        lastRefusal = said;
    }

    /** What was refused in an earlier case says nothing about the next. */
    public synchronized void forgetRefusal() {
        lastRefusal = null;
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
                .filter(line -> !line.isBlank() && !line.matches("(?i)warning.*|Option \\S+ is deprecated.*"))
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
