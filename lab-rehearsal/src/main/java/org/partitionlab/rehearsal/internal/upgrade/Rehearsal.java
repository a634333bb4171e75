package org.partitionlab.rehearsal.internal.upgrade;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.ReleaseClients;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.rehearsal.internal.program.Contract;
import org.partitionlab.support.internal.LabException;

/** One rolling upgrade, stage by stage. It runs once. */
public final class Rehearsal {
    /** Well over the time that a broker which can join takes here. */
    private static final Duration OLD_BROKERS_PATIENCE = Duration.ofSeconds(10);

    private final ReleaseApi from;
    private final ReleaseApi to;
    private final UserCluster user;
    private final Notebook notes;
    private final ChangedDefaults defaults;
    private final OwnProgram program;
    private final List<TopicGroup> topics = new ArrayList<>();
    private List<TopicGroup> rehearsed = List.of();
    private UpgradeReport.@Nullable Records records;
    private String noReturn = WayBack.NOT_KNOWN;

    /** {@code contract} is that of the user's own program; null for none. */
    public Rehearsal(
            ReleaseApi from, ReleaseApi to, UserCluster user, @Nullable Contract contract, Consumer<String> progress) {
        if (new KafkaRelease(from.version()).compareTo(new KafkaRelease(to.version())) >= 0) {
            throw new LabException(
                    "Give the older release first: " + to.version() + " is not newer than " + from.version() + ".");
        }
        this.from = from;
        this.to = to;
        this.user = user;
        notes = new Notebook(new Account(user), new Advisor(to, user.toolOptions()), progress);
        program = new OwnProgram(contract, notes);
        defaults = new ChangedDefaults(user.brokers(), from);
    }

    /**
     * Writes the reports and Kafka's log to the folder, once it has ended.
     *
     * @throws LabException if the cluster does not work on the older release
     */
    public UpgradeReport run(Path output) throws IOException, InterruptedException {
        try (RealCluster cluster = new RealCluster(program.port())) {
            KafkaWords words = KafkaWords.listening();
            try (words;
                    program) {
                UpgradeReport report = runOn(cluster);
                cluster.owned().requireSound();
                report.write(Files.createDirectories(output));
                cluster.owned().copyLogTo(output);
                program.copyLogTo(output);
                return report;
            } catch (LabClusterException e) {
                cluster.owned().requireSound();
                throw e;
            } catch (CannotGoOn e) {
                cluster.owned().requireSound();
                String what = Wording.of(e.event).sentence();
                throw new LabException("The rehearsal could not start. " + what + "\n" + e.kafkaSaid, e);
            }
        }
    }

    UpgradeReport runOn(Cluster cluster) throws IOException, InterruptedException {
        Optional<Setup> setup = new InputCheck(from, to, user, notes).run();
        if (setup.isPresent()) {
            rehearse(cluster, setup.get());
        }
        return new UpgradeReport(
                UpgradeReport.JSON.version(),
                from.version(),
                to.version(),
                user.controllerFrom(),
                TopicGroup.membersOf(rehearsed).size(),
                rehearsed.size(),
                notes.stages().all(),
                program.among(notes.findings()),
                IgnoredKey.in(user, from, to),
                defaults.all(),
                noReturn,
                records,
                program.report(),
                notes.account().uses(),
                notes.remarks());
    }

    private void rehearse(Cluster cluster, Setup setup) throws IOException, InterruptedException {
        defaults.addHiddenBy(
                setup.pinned().keySet(), from.settings(SettingKind.BROKER), to.settings(SettingKind.BROKER));
        setup.topics().stream().map(program::clearOfItsTopics).forEach(topics::add);
        topics.add(TopicGroup.PLAIN);
        notes.begin("Start on " + from.version());
        FirstStart start = new FirstStart(cluster, setup, from, notes);
        start.run(topics);
        rehearsed = topics.stream().filter(group -> !group.members().isEmpty()).toList();
        Roller roller = new Roller(cluster, topics, notes);
        roller.settle();
        try (ReleaseClients clients = start.startClients()) {
            StageCheck check = new StageCheck(cluster, clients, topics, to, notes, defaults);
            check.run();
            program.start(cluster, setup);
            try {
                changeFeatures(cluster, roller, check, rollAround(cluster, roller, check));
            } catch (CannotGoOn e) {
                roller.reportHalts();
                notes.add(new Event.Last(e.event), Subject.NONE, e.kafkaSaid);
                program.finish(false);
            }
            records = check.records();
        }
    }

    private WayBack rollAround(Cluster cluster, Roller roller, StageCheck check)
            throws IOException, InterruptedException {
        notes.begin("Roll the controllers to " + to.version());
        // The quorum has to work while its releases are mixed, with the new one in the minority and in the majority.
        for (RolledNode controller : cluster.controllers()) {
            roller.roll(List.of(controller), to);
            check.run();
        }
        program.judgeStage();
        notes.begin("Roll the brokers to " + to.version());
        roller.roll(cluster.brokers(), to);
        check.run();
        program.judgeStage();
        notes.begin("Roll back to " + from.version());
        roller.roll(cluster.brokers(), from);
        roller.roll(cluster.controllers(), from);
        check.run();
        program.judgeStage();
        WayBack back = WayBack.seenIn(notes);
        notes.begin("Roll forward to " + to.version());
        roller.roll(cluster.nodes(), to);
        check.run();
        program.judgeStage();
        return back;
    }

    private void changeFeatures(Cluster cluster, Roller roller, StageCheck check, WayBack back)
            throws IOException, InterruptedException {
        FeatureSteps features = new FeatureSteps(cluster.admin());
        for (FeatureSteps.Step step : features.open()) {
            notes.begin(step.stage());
            features.take(step)
                    .ifPresent(words -> notes.add(new Event.RaiseRefused(step.feature()), step.subject(), words));
            roller.settle();
            check.run();
            program.judgeStage();
        }
        notes.begin("Try a downgrade");
        Map<FeatureSteps.Step, String> refused = features.undoAll();
        refused.forEach((step, words) ->
                notes.add(new Event.DowngradeRefused(step.feature(), step.from()), step.subject(), words));
        roller.settle();
        check.run();
        program.judgeStage();

        // What follows is meant to fail, and leaves a broker down.
        program.finish(true);
        RolledNode broker = cluster.brokers().get(0);
        broker.giveUpAfter(OLD_BROKERS_PATIENCE);
        Optional<String> failure = cluster.restart(broker, from);
        if (failure.isEmpty()) {
            roller.settle();
            check.run();
            noReturn = back.afterOldBrokerStarted(from.version(), notes.brokeInThisStage());
            return;
        }
        Optional<FeatureSteps.Step> lasting = refused.keySet().stream().reduce((later, earlier) -> earlier);
        Subject cause = lasting.map(FeatureSteps.Step::subject).orElse(Subject.NONE);
        notes.add(new Event.NoWayBack(from.version()), cause, failure.get());
        noReturn = back.afterOldBrokerFailed(lasting);
    }
}
