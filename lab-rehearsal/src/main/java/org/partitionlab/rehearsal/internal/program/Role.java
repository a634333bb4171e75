package org.partitionlab.rehearsal.internal.program;

import java.util.List;
import java.util.Optional;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.cluster.Reading;

/**
 * How a consumer or a producer is given work, and how the lab sees that done. A mark is the ledger's size at some time.
 */
interface Role extends Program.Listener, AutoCloseable {

    /** Gives one record, unless the program has enough that wait. */
    void feedOne();

    /** Gives so many at once, and returns when the program can get at them. */
    void burst(int count);

    /** What has not yet worked on records that were given after the mark. Empty once all has. */
    List<String> notWorkingSince(int mark);

    /** What the program has done with the records: handled them, or stored them. */
    Reading outcome();

    /** Returns once {@link #outcome} is up to date. */
    void catchUp();

    /** Of these records, those that must be in the outcome, and are not. */
    List<Ledger.Entry> missing(List<Ledger.Entry> entries);

    /** Whether the program has gone on beyond a record that is missing. If not, it may only be slow. */
    boolean wentPast(Ledger.Entry entry);

    /** Whether a kill at this moment would lose a record that was given after the mark. */
    boolean wouldLose(int mark);

    /** Whether a kill at this moment would double one. */
    boolean wouldDouble();

    /** How many records it has finished with so far. */
    int done();

    /** How many wait for it. */
    int lag();

    /** How many that were given before the mark it has yet to get through, also for a second time. */
    int lagBefore(int mark);

    /** The topic that it writes, if any. */
    Optional<TopicTail> tail();

    @Override
    void close();
}
