package org.partitionlab.classroom.internal.handin;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.support.internal.JsonFormat;

/**
 * {@code hand-in.json}, at the top of a student's zip. It makes the zip one student's, whatever else it holds.
 *
 * @param format the version of the zip's format
 * @param byHand each task and drill that they have had checked by hand
 */
public record Manifest(int format, List<ByHand> byHand) {
    public static final String FILE_NAME = "hand-in.json";
    public static final JsonFormat<Manifest> JSON = new JsonFormat<>("the record of a hand-in", 1, Manifest.class);

    /** Far more than every task's longest transcript. */
    public static final int LARGEST = 16 << 20;

    public Manifest {
        byHand = List.copyOf(byHand);
    }

    /**
     * What the student's own lab says of one task.
     *
     * @param unit the exercise's or the drill's name
     * @param transcript their commands, and the verdict
     */
    public record ByHand(String unit, int task, Outcome outcome, String transcript) {
        public ByHand {
            requireNonNull(unit);
            requireNonNull(outcome);
            requireNonNull(transcript);
        }
    }
}
