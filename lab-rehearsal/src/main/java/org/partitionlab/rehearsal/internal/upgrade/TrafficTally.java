package org.partitionlab.rehearsal.internal.upgrade;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.partitionlab.rehearsal.internal.bridge.TrafficCheck;
import org.partitionlab.support.internal.Phrases;

/** Turns what the clients have read back into findings and counts. */
final class TrafficTally {
    private final Notebook notes;
    private TrafficCheck counted = new TrafficCheck(0, true, 0, 0, 0, Map.of(), Map.of());
    private UpgradeReport.@Nullable Records records;

    TrafficTally(Notebook notes) {
        this.notes = notes;
    }

    UpgradeReport.@Nullable Records records() {
        return records;
    }

    void take(TrafficCheck now) {
        records = new UpgradeReport.Records(notes.stage(), now.acknowledged(), null, null);
        if (now.readToEnd()) {
            records = new UpgradeReport.Records(notes.stage(), now.acknowledged(), now.lost(), now.doubled());
            noteMore(now.lost() - counted.lost(), "that Kafka had acknowledged cannot be read");
            noteMore(now.doubled() - counted.doubled(), "can be read twice");
            noteMore(now.aborted() - counted.aborted(), "of aborted transactions can be read");
            counted = now;
        }
        now.stuck().forEach((client, words) -> {
            throw new CannotGoOn("Of the old release's clients, " + client + " makes no progress.", words);
        });
        now.errors()
                .forEach((client, words) -> notes.add(
                        Finding.Severity.NOTE,
                        "An error reached " + client + ", which was started again and went on.",
                        words,
                        "Make sure that your applications handle this error."));
    }

    private void noteMore(int count, String what) {
        if (count > 0) {
            notes.add(
                    Finding.Severity.BROKE,
                    Phrases.count(count, "record ", "records ") + what + ".",
                    "",
                    "Rehearse without your settings, to see whether they are the cause, and keep kafka.log.");
        }
    }
}
