package org.partitionlab.rehearsal.internal.program;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.partitionlab.cluster.Ledger;

/** A ledger whose values can be found among any other text. No run has the ids of another. */
final class Ids {

    /** So that all have as many digits, and a number that follows an id is not taken for a part of it. */
    private static final int FIRST = 1_000_000;

    private final Ledger ledger;
    private final Pattern form;
    private final int length;
    private final List<Long> givenAt = new ArrayList<>();
    private final List<String> keys = new ArrayList<>();

    Ids() {
        String prefix = "lab" + UUID.randomUUID().toString().substring(0, 6) + "x";
        ledger = new Ledger(prefix, FIRST);
        form = Pattern.compile(prefix + "\\d{7}");
        length = (prefix + FIRST).length();
    }

    Ledger ledger() {
        return ledger;
    }

    int length() {
        return length;
    }

    synchronized String next(String key) {
        givenAt.add(System.nanoTime());
        keys.add(key);
        return ledger.next();
    }

    synchronized String keyOf(String id) {
        return keys.get(ledger.indexOf(id));
    }

    /** By {@link System#nanoTime}. */
    synchronized long givenAt(String id) {
        return givenAt.get(ledger.indexOf(id));
    }

    /** Each once, in the order in which they stand there. */
    List<String> in(CharSequence text) {
        return form.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(id -> ledger.indexOf(id) >= 0)
                .distinct()
                .toList();
    }
}
