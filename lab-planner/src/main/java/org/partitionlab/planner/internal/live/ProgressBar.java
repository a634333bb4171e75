package org.partitionlab.planner.internal.live;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.partitionlab.support.internal.Phrases;

/** Shows a move's progress: one line that is redrawn on a terminal, and a line for each tenth elsewhere. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 20;

    private final PrintWriter out;
    private final boolean redraws;
    private List<String> topics = List.of();
    private String lastStep = "";
    private int drawn;

    ProgressBar(PrintWriter out, boolean redraws) {
        this.redraws = redraws;
        this.out = out;
    }

    /** The topics that will be shown, in their order. */
    void expect(List<String> all) {
        topics = all;
    }

    /** Of the topic's partitions that the plan changes, {@code open} are not done, and lack {@code left} bytes. */
    void show(String topic, int partitions, int open, long bytes, long left) {
        double done = bytes > 0 ? 1 - (double) left / bytes : 1 - (double) open / partitions;
        double share = open == 0 ? 1 : Math.max(0, Math.min(0.99, done));
        int filled = (int) (share * WIDTH);
        String bar = "#".repeat(filled) + "-".repeat(WIDTH - filled);
        String place = topic + " (" + (topics.indexOf(topic) + 1) + "/" + topics.size() + ")";
        String figures = (partitions - open) + " of " + partitions + " partitions, " + Phrases.bytes(left) + " left";
        String line = String.format(Locale.ROOT, "[%s] %3d%%  %s: %s", bar, (int) (share * 100), place, figures);
        String step = topic + " " + filled / 2;
        if (redraws) {
            out.print("\r" + line + " ".repeat(Math.max(0, drawn - line.length())));
            out.flush();
            drawn = line.length();
            if (open == 0) {
                close();
            }
        } else if (!step.equals(lastStep)) {
            out.println(line);
        }
        lastStep = step;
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
