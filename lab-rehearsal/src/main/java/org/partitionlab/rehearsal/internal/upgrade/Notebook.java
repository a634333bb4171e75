package org.partitionlab.rehearsal.internal.upgrade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** What a rehearsal has seen so far. */
final class Notebook {
    private final Account account;
    private final Consumer<String> progress;
    private final Map<List<Object>, List<Sighting>> byCause = new LinkedHashMap<>();
    private final List<String> stages = new ArrayList<>();
    /** The lab itself changes the first, for its last stage. */
    private final Set<String> keysAside = new HashSet<>(Set.of(MixedNode.PATIENCE));

    private final Set<String> remarks = new LinkedHashSet<>();
    private boolean anyAside;
    private boolean broke;

    private record Sighting(Finding.Severity severity, Finding.Effect effect, Subject subject, Advice advice) {}

    Notebook(Account account, Consumer<String> progress) {
        this.account = account;
        this.progress = progress;
    }

    Account account() {
        return account;
    }

    void begin(String stage) {
        stages.add(stage);
        broke = false;
        progress.accept("[" + stages.size() + "] " + stage);
    }

    String stage() {
        return stages.get(stages.size() - 1);
    }

    /** Also if the same thing had broken in an earlier stage. */
    boolean brokeInThisStage() {
        return broke;
    }

    void add(Finding.Severity severity, String what, String said, Subject subject, Advice advice) {
        broke |= severity == Finding.Severity.BROKE;
        List<Sighting> seen = byCause.computeIfAbsent(
                subject.cause().isEmpty() ? List.of(what) : List.of(subject.kind(), subject.cause()),
                cause -> new ArrayList<>());
        if (seen.stream().allMatch(earlier -> severity.compareTo(earlier.severity()) < 0)
                && severity != Finding.Severity.NOTE) {
            progress.accept("    " + severity + " " + what);
        }
        seen.add(new Sighting(severity, new Finding.Effect(stage(), what, said), subject, advice));
    }

    void add(Finding.Severity severity, String what, String said, String advice) {
        add(severity, what, said, Subject.NONE, Advice.of(advice));
    }

    /** What changes because the lab has taken these keys or topics away is no result of the upgrade. */
    void setAside(Part part, List<String> names) {
        anyAside = true;
        if (part != Part.TOPICS) {
            keysAside.addAll(names);
        }
        account.leftOut(part, names, "Set aside in \"" + stage() + "\", so that the rehearsal could go on");
    }

    boolean isSetAside(String key) {
        return keysAside.contains(key);
    }

    boolean anySetAside() {
        return anyAside;
    }

    void remark(String sentence) {
        remarks.add(sentence);
    }

    List<Finding> findings() {
        return byCause.values().stream()
                .map(Notebook::asOne)
                .sorted(Comparator.comparing(Finding::severity))
                .toList();
    }

    /** Of two things as severe, the later one leads: a refused value comes first, and the halt that it causes last. */
    private static Finding asOne(List<Sighting> seen) {
        Map<String, Sighting> distinct = new LinkedHashMap<>();
        seen.forEach(one -> distinct.putIfAbsent(one.effect().what(), one));
        Sighting lead = distinct.values().stream()
                .reduce((earlier, later) -> later.severity().compareTo(earlier.severity()) <= 0 ? later : earlier)
                .orElseThrow();
        Subject subject =
                seen.stream().map(Sighting::subject).reduce(Subject::and).orElseThrow();
        return new Finding(
                lead.severity(),
                lead.effect().stage(),
                lead.effect().what(),
                lead.effect().kafkaSaid(),
                subject.topics(),
                subject.keys(),
                lead.advice().text(),
                lead.advice().command(),
                distinct.values().stream()
                        .filter(other -> !other.equals(lead))
                        .map(Sighting::effect)
                        .toList());
    }

    List<String> stages() {
        return List.copyOf(stages);
    }

    List<String> remarks() {
        return List.copyOf(remarks);
    }
}
