package org.partitionlab.rehearsal.internal.upgrade;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.upgrade.Event.NoStart;

/**
 * Moves nodes from one release to another. If one does not start, it sets settings and topics aside until it does:
 * those that Kafka's words name, or else those that a {@link TopicSearch} finds. A topic that is set aside is
 * taken out of the list.
 */
record Roller(Cluster cluster, List<TopicGroup> topics, Notebook notes) {
    void roll(List<RolledNode> nodes, ReleaseApi release) throws InterruptedException {
        for (RolledNode node : nodes) {
            restart(node, release);
            settle();
        }
    }

    /** Waits until the cluster is whole. A node that Kafka has halted is reported, and started again once. */
    void settle() throws InterruptedException {
        boolean whole = cluster.awaitWhole();
        List<RolledNode> halted = reportHalts();
        for (RolledNode node : halted) {
            restart(node, node.release());
        }
        whole = halted.isEmpty() ? whole : cluster.awaitWhole();
        if (!whole
                || cluster.nodes().stream().anyMatch(node -> cluster.halt(node).isPresent())) {
            throw new CannotGoOn(new Event.OutOfSync(), "");
        }
    }

    /** Returns the nodes that Kafka has halted. */
    List<RolledNode> reportHalts() {
        List<RolledNode> halted = new ArrayList<>();
        for (RolledNode node : cluster.nodes()) {
            cluster.halt(node).ifPresent(words -> {
                notes.add(new Event.Halted(node.id(), node.release().version()), Subject.NONE, words);
                halted.add(node);
            });
        }
        return halted;
    }

    private void restart(RolledNode node, ReleaseApi release) throws InterruptedException {
        ReleaseApi before = node.release();
        Optional<String> failure = cluster.restart(node, release);
        Event.Back back = failure.isEmpty() || before.version().equals(release.version())
                ? null
                : new Event.Back(before.version(), cluster.restart(node, before).isEmpty());
        List<Suspects> aside = new ArrayList<>();
        for (; failure.isPresent(); failure = cluster.restart(node, release)) {
            Suspects next = suspectsIn(failure.get(), node, release);
            if (next.blame() == Suspects.Blame.UNKNOWN) {
                throw new CannotGoOn(new NoStart(node.id(), release.version(), next.blame(), back), next.words());
            }
            aside.add(next);
            setAside(next, node);
        }
        for (Suspects cause : aside) {
            Event event = new NoStart(node.id(), release.version(), cause.blame(), back);
            cause.subjects(release).forEach(subject -> notes.add(event, subject, cause.words()));
        }
    }

    private Suspects suspectsIn(String words, RolledNode node, ReleaseApi release) throws InterruptedException {
        List<TopicGroup> held = node.id().isController()
                ? List.of()
                : topics.stream()
                        .filter(group -> !group.topic().settings().isEmpty())
                        .toList();
        Suspects named = Suspects.in(words, node.own().keySet(), held, release);
        return named.blame() == Suspects.Blame.UNKNOWN
                ? new Suspects(words, new TopicSearch(cluster, node, release).culpritsAmong(held), List.of())
                : named;
    }

    private void setAside(Suspects suspects, RolledNode node) throws InterruptedException {
        if (suspects.topics().isEmpty()) {
            suspects.keys().forEach(node.own()::remove);
            notes.setAside(node.id().part(), suspects.keys());
            return;
        }
        topics.removeAll(suspects.topics());
        CannotGoOn.unless(
                "set topics aside",
                cluster.admin()
                        .deleteTopics(
                                suspects.topics().stream().map(TopicGroup::name).toList())
                        .all());
        notes.setAside(Part.TOPICS, TopicGroup.membersOf(suspects.topics()));
    }
}
