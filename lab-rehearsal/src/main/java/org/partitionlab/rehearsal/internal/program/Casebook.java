package org.partitionlab.rehearsal.internal.program;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.cluster.Network;
import org.partitionlab.cluster.Reading;
import org.partitionlab.support.internal.Phrases;

/** The stages that a program has been through, and what is said of them. */
final class Casebook implements AutoCloseable {

    private final Bench bench;
    private final Contract contract;
    private final Network network;
    private final Timeline timeline;
    private final List<Span> spans = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();
    private final Set<String> doublesCounted = new HashSet<>();
    private int mark;
    private double time;
    private List<String> strays = List.of();
    private boolean holdsBack;
    private boolean idempotent;

    /** How a stage went. {@code lastOutput} is what the program had printed last when it was stuck. */
    record Ending(
            Strike strike,
            Duration recovery,
            String whySlow,
            @Nullable Stuck stuck,
            String lastOutput) {
        Ending(Strike strike) {
            this(strike, Duration.ZERO, "", null, "");
        }
    }

    /** One stage: the records from one mark to another, and the doubles that were first seen meanwhile. */
    private record Span(
            String name,
            @Nullable FaultKind fault,
            Ending ending,
            int from,
            int upTo,
            double began,
            double ended,
            List<String> doubled) {}

    Casebook(Bench bench) throws InterruptedException {
        this.bench = bench;
        contract = bench.contract();
        network = bench.cluster().network();
        timeline = new Timeline(bench);
    }

    /** What was given before belongs to no stage. */
    void beginAt(int first) {
        mark = first;
        var unused = newDoubles();
    }

    /** Where the present stage begins. */
    int mark() {
        return mark;
    }

    /** Takes note of how the program works, while there is no fault. */
    void learnTraits(boolean holdsOutputBack) throws InterruptedException {
        holdsBack = holdsOutputBack;
        strays = bench.spread.end();
        idempotent = bench.writesWithAProducerId();
    }

    void remark(String sentence) {
        remarks.add(sentence);
    }

    /**
     * Ends the present stage at a mark. Only the {@code suspects} count as lost for now, since any other record that is
     * missing has had no time to show. The result may still change, in either direction.
     */
    StageResult add(String name, @Nullable FaultKind fault, Ending ending, int upTo, List<Ledger.Entry> suspects) {
        List<String> doubled = new ArrayList<>(upTo == mark ? List.of() : newDoubles());
        Span span = new Span(name, fault, ending, mark, upTo, time, upTo == mark ? time : timeline.now(), doubled);
        spans.add(span);
        mark = upTo;
        time = span.ended();
        return judge(
                span, observe(span, suspects.stream().map(Ledger.Entry::value).collect(Collectors.toSet())::contains));
    }

    private List<String> newDoubles() {
        return bench.role.outcome().doubled().stream()
                .filter(doublesCounted::add)
                .toList();
    }

    /** Of the records between two marks, those that must be in the outcome, and are not. */
    List<Ledger.Entry> missing(int from, int upTo) {
        return bench.role.missing(bench.ids.ledger().entriesFrom(from).subList(0, upTo - from));
    }

    /** The same of all stages so far. */
    List<Ledger.Entry> missing() {
        return missing(spans.get(0).from(), mark);
    }

    private Observed observe(Span span, Predicate<String> counts) {
        List<String> lost = missing(span.from(), span.upTo()).stream()
                .map(Ledger.Entry::value)
                .filter(counts)
                .toList();
        List<String> reordered = spreadsKeysIn(span)
                ? strays
                : bench.role.outcome().outOfOrder().stream()
                        .filter(id -> bench.ids.ledger().indexOf(id) >= span.from()
                                && bench.ids.ledger().indexOf(id) < span.upTo())
                        .toList();
        Ending ending = span.ending();
        Stuck stuck = ending.stuck();
        return new Observed(
                span.name(),
                span.fault(),
                ending.strike(),
                span.upTo() - span.from(),
                lost,
                span.doubled(),
                contract.ordered() ? reordered : List.of(),
                stuck == null ? "" : String.valueOf(stuck.getMessage()),
                ending.lastOutput(),
                span.began(),
                span.ended(),
                ending.recovery(),
                ending.whySlow());
    }

    private boolean spreadsKeysIn(Span span) {
        return span.name().equals(ProgramReport.NO_FAULT) && !strays.isEmpty();
    }

    private StageResult judge(Span span, Observed seen) {
        OptionalInt acks = network.produceRequests().keySet().stream()
                .mapToInt(Network.Writes::acks)
                .max();
        Stuck stuck = span.ending().stuck();
        Traits traits = new Traits(
                acks.isPresent() && contract.writtenTopic().isPresent() ? acks.getAsInt() : null,
                idempotent,
                bench.commits(),
                holdsBack,
                spreadsKeysIn(span),
                stuck != null && stuck.exited);
        return new Verdicts(contract, traits).on(seen);
    }

    /** A consumer cannot handle what Kafka no longer has, as after a short retention. */
    Set<String> goneFromTheTopic() throws InterruptedException {
        List<Ledger.Entry> missing = missing();
        if (!contract.reads() || missing.isEmpty()) {
            return Set.of();
        }
        Reading kept = bench.ids.ledger().newReading();
        try (TopicTail topic = new TopicTail(
                new LabClients(bench.cluster().plaintextServers()), contract.topic(), bench.ids, kept::saw)) {
            topic.catchUp();
        }
        return kept.missing(missing).stream().map(Ledger.Entry::value).collect(Collectors.toSet());
    }

    /** Judges every stage anew, once the program has ended. The records that are {@code gone} count as no loss. */
    ProgramReport report(Set<String> gone) {
        timeline.close();
        spans.stream()
                .filter(span -> span.upTo() > span.from())
                .reduce((earlier, later) -> later)
                .ifPresent(last -> last.doubled().addAll(newDoubles()));
        if (!gone.isEmpty()) {
            remark(Phrases.count(gone.size(), "record", "records")
                    + " that the program never handled had left the topic, as by retention or"
                    + " compaction. They are not counted as lost.");
        }
        if (bench.output.isCut()) {
            remark(ProgramOutput.FILE_NAME + " has only the first " + Phrases.bytes(ProgramOutput.MOST_KEPT)
                    + " of its output.");
        }
        List<StageResult> results = new ArrayList<>();
        for (Span span : spans) {
            Observed seen = observe(span, id -> !gone.contains(id));
            results.add(judge(span, seen));
            if (seen.stuck().isEmpty()) {
                timeline.mark(Verdict.LOST, seen.lost());
                timeline.mark(Verdict.DOUBLED, seen.doubled());
                timeline.mark(Verdict.REORDERED, seen.reordered());
            }
        }
        boolean silent = bench.isJudgedByCommitsAlone();
        return new ProgramReport(
                contract.command(),
                contract.reads() ? "consumer" : "producer",
                contract.promise(),
                contract.ordered(),
                silent
                        ? ProgramReport.Evidence.COMMITS
                        : contract.outputTopic() == null
                                ? ProgramReport.Evidence.PRINTED
                                : ProgramReport.Evidence.OUTPUT_TOPIC,
                bench.group().flatMap(GroupWatch::name).orElse(null),
                results,
                timeline.seconds(),
                timeline.marks(),
                remarks);
    }

    @Override
    public void close() {
        timeline.close();
    }
}
