package org.partitionlab.rehearsal.internal.diff;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.partitionlab.rehearsal.internal.Releases;
import org.partitionlab.support.internal.JsonFormat;

/**
 * The summaries of {@code ./lab diff} that the manual's page on Kafka versions shows.
 *
 * @param format the version of this file format
 * @param summaries each one's lines, under a name such as {@code 4.3.2 4.4.0}
 */
public record DiffSummaries(int format, Map<String, List<String>> summaries) {
    private static final JsonFormat<DiffSummaries> JSON =
            new JsonFormat<>("a list of summaries", 1, DiffSummaries.class);

    public static DiffSummaries read(Path file) throws IOException {
        return Files.exists(file) ? JSON.read(file) : new DiffSummaries(JSON.version(), Map.of());
    }

    public void write(Path file) throws IOException {
        JSON.write(file, this);
    }

    /** For each of these releases and the one after it. Those that are known are kept. */
    public DiffSummaries completedFor(List<String> versions) throws IOException, InterruptedException {
        Map<String, List<String>> all = new LinkedHashMap<>();
        for (int next = 1; next < versions.size(); next++) {
            String from = versions.get(next - 1);
            String to = versions.get(next);
            String pair = from + " " + to;
            List<String> summary = summaries.get(pair);
            if (summary == null) {
                summary = ReleaseDiff.between(Releases.load(from), Releases.load(to))
                        .summary();
            }
            all.put(pair, summary);
        }
        return new DiffSummaries(format, all);
    }
}
