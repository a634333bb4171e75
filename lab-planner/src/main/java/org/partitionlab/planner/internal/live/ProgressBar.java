package org.partitionlab.planner.internal.live;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.support.internal.Phrases;

/**
 * Shows a job's bytes done and time left: one line for each topic that is redrawn on a terminal, and elsewhere a line
 * for each topic and each tenth of the job.
 */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 10;

    private final PrintWriter out;
    private final boolean redraws;
    private final Time time;
    private final Map<Part, Long> whole = new HashMap<>();
    private final Map<Part, Long> copied = new HashMap<>();
    private final Map<String, Set<Part>> openByTopic = new TreeMap<>();
    private final Map<String, Integer> partsByTopic = new HashMap<>();
    private List<String> topics = List.of();
    private Duration expected = Duration.ZERO;
    private long begun;
    private long bytes;
    private long bytesDone;
    private int partsDone;
    private String lastStep = "";
    private int drawn;

    /** A partition's new list, or the move of one of its replicas to another disk. */
    record Part(String topic, int partition, OptionalInt betweenDisksOf) {
        static Part of(Move move) {
            return new Part(move.topic(), move.partition(), OptionalInt.empty());
        }

        static Part of(DiskWish wish) {
            return new Part(wish.topic(), wish.partition(), OptionalInt.of(wish.broker()));
        }
    }

    ProgressBar(PrintWriter out, boolean redraws, Time time) {
        this.redraws = redraws;
        this.out = out;
        this.time = time;
    }

    /** All that this run has to do. */
    void expect(Workload work, Pace pace) {
        begun = time.nanos();
        pace.throttle().ifPresent(rate -> expected = work.timeAt(rate));
        work.steps()
                .forEach(step -> add(step.betweenDisks() ? Part.of(step.wish()) : Part.of(step.move()), step.bytes()));
        topics = List.copyOf(openByTopic.keySet());
    }

    private void add(Part part, long size) {
        if (whole.putIfAbsent(part, size) == null) {
            bytes += size;
            openByTopic.computeIfAbsent(part.topic(), unused -> new HashSet<>()).add(part);
            partsByTopic.merge(part.topic(), 1, Integer::sum);
        }
    }

    long bytesOf(Part part) {
        return whole.getOrDefault(part, 0L);
    }

    /** The batch is of one topic. Those of it that are not done are in {@code open}, with the bytes that they lack. */
    void show(List<Part> batch, Map<Part, Long> open) {
        String topic = batch.get(0).topic();
        batch.forEach(part -> add(part, open.getOrDefault(part, 0L)));
        Set<Part> left = requireNonNull(openByTopic.get(topic));
        for (Part part : batch) {
            long done = Math.max(0, bytesOf(part) - open.getOrDefault(part, 0L));
            bytesDone += done - Objects.requireNonNullElse(copied.put(part, done), 0L);
            partsDone += !open.containsKey(part) && left.remove(part) ? 1 : 0;
        }
        double done = bytes > 0 ? (double) bytesDone / bytes : (double) partsDone / whole.size();
        double share = partsDone == whole.size() ? 1 : Math.min(0.99, done);
        int filled = (int) (share * WIDTH);
        int parts = requireNonNull(partsByTopic.get(topic));
        String line = String.format(
                Locale.ROOT,
                "[%s] %3d%%  %s of %s%s  %s (%d/%d): %d of %d",
                "#".repeat(filled) + "-".repeat(WIDTH - filled),
                (int) (share * 100),
                Phrases.bytes(bytesDone),
                Phrases.bytes(bytes),
                share == 1 ? "" : timeLeft(done),
                topic,
                topics.indexOf(topic) + 1,
                topics.size(),
                parts - left.size(),
                parts);
        draw(line, topic + " " + filled + " " + left.isEmpty(), left.isEmpty());
    }

    /** A throttle lets a burst through at first, so the pace so far is believed only if it is the slower one. */
    private String timeLeft(double done) {
        double measured = done < 0.01 ? 0 : (time.nanos() - begun) / 1e9 / done;
        double seconds = Math.max(measured, (double) expected.toSeconds()) * (1 - done);
        return seconds == 0 ? "" : ", " + Phrases.time(Duration.ofSeconds(Math.round(seconds))) + " left";
    }

    private void draw(String line, String step, boolean last) {
        if (redraws) {
            out.print("\r" + line + " ".repeat(Math.max(0, drawn - line.length())));
            out.flush();
            drawn = line.length();
            if (last) {
                close();
            }
        } else if (!step.equals(lastStep)) {
            out.println(line);
        }
        lastStep = step;
    }

    /** On a line of its own. */
    void say(String sentence) {
        close();
        out.println(sentence);
    }

    /** Ends the line that is being redrawn. */
    @Override
    public void close() {
        if (drawn > 0) {
            out.println();
            drawn = 0;
        }
    }
}
