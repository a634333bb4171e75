package org.partitionlab.course.internal.progress;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.partitionlab.course.internal.record.Outcome;

/**
 * What a student has reached in one exercise or drill. Each map is by task.
 *
 * @param format the version of this file format
 * @param byHand the outcomes of {@code ./lab try} and {@code ./lab drill}
 * @param inFiles the last result of the student's files, whether Maven, an IDE or {@code ./lab} ran them
 * @param hints how many hints have been shown
 */
public record Progress(
        int format, Map<Integer, Outcome> byHand, Map<Integer, Result> inFiles, Map<Integer, Integer> hints) {
    static final int FORMAT = 2;
    static final Progress NONE = new Progress(FORMAT, Map.of(), Map.of(), Map.of());

    /**
     * One task's result.
     *
     * @param outcome how it ended
     * @param answers the {@link AnswersVersion} that it holds for
     */
    public record Result(Outcome outcome, String answers) {}

    public Progress {
        byHand = Collections.unmodifiableMap(new TreeMap<>(byHand));
        inFiles = Collections.unmodifiableMap(new TreeMap<>(inFiles));
        hints = Collections.unmodifiableMap(new TreeMap<>(hints));
    }

    /** DONE is never taken back. */
    public Progress withByHand(int task, Outcome outcome) {
        return byHand.get(task) == Outcome.DONE
                ? this
                : new Progress(format, with(byHand, task, outcome), inFiles, hints);
    }

    /** A LAB FAULT says nothing about the answers, so it replaces no result of the same ones. */
    public Progress withResult(int task, Outcome outcome, String answers) {
        Result known = inFiles.get(task);
        return outcome == Outcome.LAB_FAULT && known != null && known.answers().equals(answers)
                ? this
                : new Progress(format, byHand, with(inFiles, task, new Result(outcome, answers)), hints);
    }

    public int hintsShown(int task) {
        return hints.getOrDefault(task, 0);
    }

    /** With one more of the task's hints shown, if it has one more. */
    public Progress withNextHint(int task, int available) {
        return new Progress(format, byHand, inFiles, with(hints, task, Math.min(available, hintsShown(task) + 1)));
    }

    private static <T> Map<Integer, T> with(Map<Integer, T> byTask, int task, T value) {
        Map<Integer, T> all = new TreeMap<>(byTask);
        all.put(task, value);
        return all;
    }
}
