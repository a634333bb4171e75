package org.partitionlab.rehearsal.internal.upgrade;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;

/**
 * Moves nodes from one release to another. If one does not start, it sets settings and topics aside until it does:
 * those that Kafka's words name, or else those that a {@link TopicSearch} finds.
 */
final class Roller {
    private final MixedCluster cluster;
    private final List<TopicGroup> topics;
    private final Notebook notes;
    private final Advisor advisor;

    /** A topic that is set aside is taken out of the list. */
    Roller(MixedCluster cluster, List<TopicGroup> topics, Notebook notes, Advisor advisor) {
        this.cluster = cluster;
        this.topics = topics;
        this.notes = notes;
        this.advisor = advisor;
    }

    void roll(List<MixedNode> nodes, ReleaseApi release) throws IOException, InterruptedException {
        for (MixedNode node : nodes) {
            ReleaseApi before = node.release();
            Optional<String> failure = cluster.restart(node, release);
            if (failure.isPresent()) {
                recover(node, before, release, failure.get());
            }
            settle();
        }
    }

    /** Waits until the cluster is whole. A node that Kafka has halted is reported, and started again once. */
    void settle() throws IOException, InterruptedException {
        boolean whole = cluster.awaitWhole();
        for (MixedNode node : cluster.nodes()) {
            Optional<String> halt = node.halt();
            if (halt.isPresent()) {
                notes.add(
                        Finding.Severity.BROKE,
                        "Kafka " + node.release().version() + " halted " + node + " while it ran.",
                        halt.get(),
                        "Find the cause in kafka.log.");
                Optional<String> failure = cluster.restart(node, node.release());
                if (failure.isPresent()) {
                    recover(node, node.release(), node.release(), failure.get());
                }
                whole = cluster.awaitWhole();
            }
        }
        if (!whole || cluster.nodes().stream().anyMatch(node -> node.halt().isPresent())) {
            throw new CannotGoOn("The replicas did not get back in sync within a minute.", "");
        }
    }

    private void recover(MixedNode node, ReleaseApi before, ReleaseApi release, String firstWords)
            throws IOException, InterruptedException {
        String back = "";
        if (!before.version().equals(release.version())) {
            boolean runs = cluster.restart(node, before).isEmpty();
            back = " Back on " + before.version() + (runs ? " it runs." : " it does not start either.");
        }
        List<Suspects> aside = new ArrayList<>();
        for (Optional<String> failure = Optional.of(firstWords);
                failure.isPresent();
                failure = cluster.restart(node, release)) {
            Suspects next = suspectsIn(failure.get(), node, release);
            if (next.isEmpty()) {
                throw new CannotGoOn(
                        "Kafka " + release.version() + " does not start " + node + "." + back, failure.get());
            }
            aside.add(next);
            setAside(next, node);
        }
        for (Suspects cause : aside) {
            report(cause, node, release, back);
        }
    }

    private Suspects suspectsIn(String words, MixedNode node, ReleaseApi release)
            throws IOException, InterruptedException {
        List<TopicGroup> held = node.equals(cluster.controller())
                ? List.of()
                : topics.stream()
                        .filter(group -> !group.topic().settings().isEmpty())
                        .toList();
        Suspects named = Suspects.in(words, node.own().keySet(), held, release);
        return named.isEmpty()
                ? new Suspects(words, new TopicSearch(cluster, node, release).culpritsAmong(held), List.of())
                : named;
    }

    private void setAside(Suspects suspects, MixedNode node) throws InterruptedException {
        if (suspects.topics().isEmpty()) {
            suspects.keys().forEach(node.own()::remove);
            notes.setAside(node.equals(cluster.controller()) ? Part.CONTROLLER : Part.BROKERS, suspects.keys());
            return;
        }
        topics.removeAll(suspects.topics());
        Replies.of(
                "set topics aside",
                cluster.admin()
                        .deleteTopics(
                                suspects.topics().stream().map(TopicGroup::name).toList())
                        .all());
        notes.setAside(Part.TOPICS, TopicGroup.membersOf(suspects.topics()));
    }

    private void report(Suspects cause, MixedNode node, ReleaseApi release, String back) {
        String who = node.equals(cluster.controller()) ? "The controller" : "A broker";
        String fails = " does not start on " + release.version();
        if (cause.topics().isEmpty()) {
            notes.add(
                    Finding.Severity.BROKE,
                    who + fails + " with your settings." + back,
                    cause.words(),
                    Subject.brokerKeys(cause.keys()),
                    advisor.mendFile(cause.keys()));
            return;
        }
        for (Subject subject : Subject.topicsAtFault(cause.topics(), cause.words(), release)) {
            notes.add(
                    Finding.Severity.BROKE,
                    who + fails + " while it holds "
                            + (cause.keys().isEmpty() ? "these topics; one may be enough." : "one of these topics.")
                            + back,
                    cause.words(),
                    subject,
                    advisor.mendTopics(subject));
        }
    }
}
