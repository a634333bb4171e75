package org.partitionlab.versions.internal.upgrade;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.partitionlab.course.internal.console.KafkaLog;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.versions.internal.KafkaRelease;
import org.partitionlab.versions.internal.bridge.ReleaseApi;
import org.partitionlab.versions.internal.bridge.ReleaseClients;

/** One rolling upgrade, stage by stage. It runs once. */
public final class Rehearsal {
    /** Well over the time that a broker which can join takes here. */
    private static final Duration OLD_BROKERS_PATIENCE = Duration.ofSeconds(10);

    private final ReleaseApi from;
    private final ReleaseApi to;
    private final UserCluster user;
    private final Notebook notes;
    private final List<TopicGroup> topics = new ArrayList<>();
    private String noReturn = "It is not known, because the rehearsal ended early.";

    public Rehearsal(ReleaseApi from, ReleaseApi to, UserCluster user, Consumer<String> progress) {
        if (new KafkaRelease(from.version()).compareTo(new KafkaRelease(to.version())) >= 0) {
            throw new LabException(
                    "Give the older release first: " + to.version() + " is not newer than " + from.version() + ".");
        }
        this.from = from;
        this.to = to;
        this.user = user;
        notes = new Notebook(progress);
    }

    /**
     * Writes the reports and Kafka's log to the folder, once it has ended.
     *
     * @throws LabException if the cluster does not work on the older release
     */
    public UpgradeReport run(Path output) throws IOException, InterruptedException {
        user.gaps().forEach(notes::leftOut);
        topics.addAll(TopicGroup.of(user.topics(), from, to, notes));
        topics.add(TopicGroup.PLAIN);
        try (MixedCluster cluster = new MixedCluster()) {
            Path log = cluster.folder().resolve(KafkaLog.FILE_NAME);
            KafkaLog.sendTo(log);
            KafkaWords words = KafkaWords.listening();
            try (words) {
                UpgradeReport report = rehearse(cluster);
                cluster.requireOpen();
                report.write(Files.createDirectories(output));
                Files.copy(log, output.resolve(KafkaLog.FILE_NAME), StandardCopyOption.REPLACE_EXISTING);
                return report;
            } catch (CannotGoOn e) {
                cluster.requireOpen();
                throw new LabException("The rehearsal could not start. " + e.getMessage() + "\n" + e.kafkaSaid(), e);
            }
        }
    }

    private UpgradeReport rehearse(MixedCluster cluster) throws IOException, InterruptedException {
        notes.begin("Start on " + from.version());
        FirstStart start = new FirstStart(cluster, user, from, notes);
        start.run(topics);
        List<TopicGroup> rehearsed =
                topics.stream().filter(group -> !group.members().isEmpty()).toList();
        Roller roller = new Roller(cluster, topics, notes);
        roller.settle();
        try (ReleaseClients clients = start.startClients()) {
            StageCheck check = new StageCheck(cluster, clients, topics, to, notes);
            check.run();
            check.noteOverridden();
            try {
                rollAround(cluster, roller, check);
                changeFeatures(cluster, roller, check);
            } catch (CannotGoOn e) {
                notes.add(
                        Finding.Severity.BROKE,
                        e.getMessage() + " The rehearsal ends here.",
                        e.kafkaSaid(),
                        "Find the cause in kafka.log.");
            }
            return new UpgradeReport(
                    UpgradeReport.JSON.version(),
                    from.version(),
                    to.version(),
                    user.controllerFrom(),
                    TopicGroup.membersOf(rehearsed).size(),
                    rehearsed.size(),
                    notes.stages(),
                    notes.findings(),
                    IgnoredKey.in(user, rehearsed, from, to),
                    check.changedDefaults(),
                    noReturn,
                    check.records(),
                    notes.leftOut());
        }
    }

    private void rollAround(MixedCluster cluster, Roller roller, StageCheck check)
            throws IOException, InterruptedException {
        notes.begin("Roll the controller to " + to.version());
        roller.roll(List.of(cluster.controller()), to);
        check.run();
        notes.begin("Roll the brokers to " + to.version());
        roller.roll(cluster.brokers(), to);
        check.run();
        notes.begin("Roll back to " + from.version());
        roller.roll(cluster.brokers(), from);
        roller.roll(List.of(cluster.controller()), from);
        check.run();
        notes.begin("Roll forward to " + to.version());
        roller.roll(cluster.nodes(), to);
        check.run();
    }

    private void changeFeatures(MixedCluster cluster, Roller roller, StageCheck check)
            throws IOException, InterruptedException {
        FeatureSteps features = new FeatureSteps(cluster.admin());
        for (FeatureSteps.Step step : features.open()) {
            notes.begin(step.stage());
            features.take(step)
                    .ifPresent(words -> notes.add(
                            step.feature().equals(FeatureSteps.METADATA)
                                    ? Finding.Severity.BROKE
                                    : Finding.Severity.NOTE,
                            "Kafka refuses to raise " + step.feature() + ".",
                            words,
                            "Leave that feature as it is, or meet the condition that Kafka names."));
            roller.settle();
            check.run();
        }
        notes.begin("Try a downgrade");
        Map<FeatureSteps.Step, String> refused = features.undoAll();
        refused.forEach((step, words) -> notes.add(
                Finding.Severity.NOTE,
                "Kafka refuses to lower " + step.feature() + " to " + step.from() + " again.",
                words,
                "Run on " + to.version() + " for a while before you raise it."));
        roller.settle();
        check.run();

        MixedNode broker = cluster.brokers().get(0);
        broker.giveUpAfter(OLD_BROKERS_PATIENCE);
        Optional<String> failure = cluster.restart(broker, from);
        if (failure.isEmpty()) {
            roller.settle();
            check.run();
            noReturn = "None was met for the brokers: with the features lowered as far as Kafka allows, one ran on "
                    + from.version() + " again.";
            return;
        }
        notes.add(
                Finding.Severity.NOTE,
                "A broker no longer starts on " + from.version() + ".",
                failure.get(),
                "Roll back, if you have to, before the point of no return.");
        noReturn = refused.keySet().stream()
                .reduce((later, earlier) -> earlier)
                .or(features::firstTaken)
                .map(step -> step.stage() + ". Before that, rolling back worked.")
                .orElse("Roll forward to " + to.version() + ".");
    }
}
