package org.partitionlab.rehearsal.internal.program;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Counts, second by second, what a program was given and what it got done. */
final class Timeline implements AutoCloseable {

    private final long start = System.nanoTime();
    private final Ids ids;
    private final List<ProgramReport.Second> seconds = new CopyOnWriteArrayList<>();
    private final List<ProgramReport.Mark> marks = new ArrayList<>();
    private final ScheduledExecutorService thread;
    private int given;
    private int done;

    Timeline(Bench bench) {
        ids = bench.ids;
        thread = LabClients.repeat("lab-timeline", Duration.ofSeconds(1), () -> {
            int givenNow = bench.mark();
            int doneNow = bench.role.done();
            seconds.add(
                    new ProgramReport.Second(now(), givenNow - given, Math.max(0, doneNow - done), bench.role.lag()));
            given = givenNow;
            done = doneNow;
        });
    }

    /** In seconds from the start, to a tenth. */
    double now() {
        return Math.round((System.nanoTime() - start) / 1e8) / 10.0;
    }

    /** Puts these records at the seconds in which they were given. */
    void mark(Verdict what, List<String> records) {
        Map<Long, Integer> bySecond = new TreeMap<>();
        records.forEach(id -> bySecond.merge(TimeUnit.NANOSECONDS.toSeconds(ids.givenAt(id) - start), 1, Integer::sum));
        bySecond.forEach((second, count) -> marks.add(new ProgramReport.Mark(second, what, count)));
    }

    List<ProgramReport.Second> seconds() {
        return List.copyOf(seconds);
    }

    List<ProgramReport.Mark> marks() {
        return List.copyOf(marks);
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
