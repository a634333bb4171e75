package org.partitionlab.planner.internal.live;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.partitionlab.support.internal.Phrases;

/** Shows a move's progress: one line that is redrawn on a terminal, and a line for each tenth elsewhere. */
public final class ProgressBar implements Consumer<MoveProgress> {
    private static final int WIDTH = 20;

    private final PrintWriter out;
    private final List<String> topics;
    private final boolean redraws;
    private String lastStep = "";
    private int drawn;

    public ProgressBar(PrintWriter out, List<String> topics, boolean redraws) {
        this.redraws = redraws;
        this.out = out;
        this.topics = topics;
    }

    @Override
    public void accept(MoveProgress progress) {
        int filled = (int) (progress.share() * WIDTH);
        String line = String.format(
                Locale.ROOT,
                "[%s%s] %3d%%  %s (%d/%d): %d of %d partitions, %s left",
                "#".repeat(filled),
                "-".repeat(WIDTH - filled),
                (int) (progress.share() * 100),
                progress.topic(),
                topics.indexOf(progress.topic()) + 1,
                topics.size(),
                progress.partitions() - progress.open(),
                progress.partitions(),
                Phrases.bytes(progress.bytesLeft()));
        String step = progress.topic() + " " + filled / 2;
        if (redraws) {
            out.print("\r" + line + " ".repeat(Math.max(0, drawn - line.length())));
            out.flush();
            drawn = line.length();
            if (progress.open() == 0) {
                endLine();
            }
        } else if (!step.equals(lastStep)) {
            out.println(line);
        }
        lastStep = step;
    }

    public void endLine() {
        if (drawn > 0) {
            out.println();
            drawn = 0;
        }
    }
}
