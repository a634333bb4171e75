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
import org.partitionlab.rehearsal.internal.run.Finding;
import org.partitionlab.rehearsal.internal.run.Finding.Severity;
import org.partitionlab.rehearsal.internal.run.Stages;

/** What a rehearsal has seen so far. It makes one finding of all that one cause did. */
final class Notebook {
    private final Account account;
    private final Advisor advisor;
    private final Stages stages;
    private final Map<Object, List<Sighting>> byCause = new LinkedHashMap<>();

    /** The lab itself changes the first, for its last stage. */
    private final Set<String> keysAside = new HashSet<>(Set.of(RolledNode.PATIENCE));

    private final Set<String> remarks = new LinkedHashSet<>();
    private boolean anyAside;
    private boolean brokeInThisStage;

    private record Sighting(String stage, Event event, Subject subject, String kafkaSaid) {
        Sighting and(Sighting later) {
            return new Sighting(stage, event, subject.and(later.subject), kafkaSaid);
        }

        Severity severity() {
            return Wording.of(event).kind().severity();
        }

        Finding.Effect effect() {
            Wording wording = Wording.of(event);
            return new Finding.Effect(wording.kind(), stage, wording.sentence(), kafkaSaid);
        }
    }

    Notebook(Account account, Advisor advisor, Consumer<String> progress) {
        this.account = account;
        this.advisor = advisor;
        stages = new Stages(progress);
    }

    Account account() {
        return account;
    }

    void begin(String stage) {
        stages.begin(stage);
        brokeInThisStage = false;
    }

    String stage() {
        return stages.present();
    }

    /** Also if the same thing had broken in an earlier stage. */
    boolean brokeInThisStage() {
        return brokeInThisStage;
    }

    /** An event whose subject names no cause is a cause of its own. */
    void add(Event event, Subject subject, String kafkaSaid) {
        Sighting now = new Sighting(stage(), event, subject, kafkaSaid);
        List<Sighting> seen = byCause.computeIfAbsent(
                subject.name().isEmpty() ? event : List.of(subject.type(), subject.name()), cause -> new ArrayList<>());
        if (now.severity() != Severity.NOTE
                && seen.stream().allMatch(earlier -> now.severity().compareTo(earlier.severity()) < 0)) {
            stages.tell(now.severity() + " " + now.effect().what());
        }
        seen.add(now);
        brokeInThisStage |= now.severity() == Severity.BROKE;
    }

    /** What changes because the lab has taken these keys or topics away is no result of the upgrade. */
    void setAside(Part part, List<String> names) {
        anyAside |= !names.isEmpty();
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
                .map(this::asOne)
                .sorted(Comparator.comparing(Finding::severity))
                .toList();
    }

    /** Of two things as severe, the later one leads: a refused value comes first, and the halt that it causes last. */
    private Finding asOne(List<Sighting> seen) {
        Map<Event, Sighting> distinct = new LinkedHashMap<>();
        seen.forEach(one -> distinct.merge(one.event(), one, Sighting::and));
        Sighting lead = distinct.values().stream()
                .reduce((earlier, later) -> later.severity().compareTo(earlier.severity()) <= 0 ? later : earlier)
                .orElseThrow();
        distinct.remove(lead.event());
        Subject subject =
                seen.stream().map(Sighting::subject).reduce(Subject::and).orElseThrow();
        Finding.Effect effect = lead.effect();
        Advisor.Advice advice = advisor.on(lead.event(), lead.subject());
        return new Finding(
                effect.kind(),
                lead.severity(),
                effect.stage(),
                effect.what(),
                effect.kafkaSaid(),
                subject.topics(),
                subject.keys(),
                advice.text(),
                advice.command(),
                "",
                distinct.values().stream().map(Sighting::effect).toList());
    }

    Stages stages() {
        return stages;
    }

    List<String> remarks() {
        return List.copyOf(remarks);
    }
}
