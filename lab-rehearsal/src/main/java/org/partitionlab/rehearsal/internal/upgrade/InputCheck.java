package org.partitionlab.rehearsal.internal.upgrade;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.rehearsal.internal.settings.KnownKeys;
import org.partitionlab.rehearsal.internal.settings.Validation;
import org.partitionlab.support.internal.LabException;

/** The first stage, which needs no cluster: what the newer release says to every key of every node and topic. */
record InputCheck(ReleaseApi from, ReleaseApi to, UserCluster user, Notebook notes, Advisor advisor) {
    private static final String ZOOKEEPER = "zookeeper.connect";
    private static final String MIGRATING = "zookeeper.metadata.migration.enable";

    /**
     * Returns what to rehearse; nothing if no rehearsal could be like the user's upgrade.
     *
     * @throws LabException if the older release refuses a node's file
     */
    Optional<Setup> run() {
        notes.begin("Validate your settings");
        user.gaps().forEach(notes::remark);
        if (needsZooKeeper()) {
            return Optional.empty();
        }
        Validation validation = new Validation(from, to);
        checkFiles(validation, Part.BROKERS, "broker", "the brokers' settings");
        checkFiles(validation, Part.CONTROLLER, "controller", "the controller's settings");
        for (Part part : List.of(Part.ALL_BROKERS, Part.ONE_BROKER)) {
            user.settingsOfEach(part).stream()
                    .flatMap(settings -> validation.ofEach(settings).stream())
                    .forEach(objection -> report(objection, part, "the dynamic settings"));
        }
        TopicGrouping grouping = new TopicGrouping(user, from, to, notes);
        checkTopics(grouping.topics());
        return Optional.of(Setup.of(user, new KnownKeys(from, to), grouping.groups(), notes));
    }

    private boolean needsZooKeeper() {
        List<Map<String, String>> files = Stream.of(Part.BROKERS, Part.CONTROLLER)
                .flatMap(part -> user.settingsOfEach(part).stream())
                .toList();
        UserCluster.Live live = user.live();
        String evidence;
        List<String> keys;
        if (files.stream().anyMatch(file -> Boolean.parseBoolean(file.get(MIGRATING)))) {
            evidence = "Your migration from ZooKeeper is not finalised";
            keys = List.of(MIGRATING);
        } else if (files.stream().anyMatch(file -> sets(file, ZOOKEEPER) && !sets(file, "process.roles"))) {
            evidence = "Your brokers run in ZooKeeper mode";
            keys = List.of(ZOOKEEPER);
        } else if (live == null && files.stream().anyMatch(InputCheck::hasOnlyZooKeepersKeys)) {
            evidence = "Your settings have ZooKeeper's keys and no process.roles";
            keys = List.of("process.roles");
        } else if (live != null && live.features().getOrDefault(FeatureSteps.METADATA, 0) == 0) {
            evidence = "Your cluster reports no metadata.version, so it does not run in KRaft mode";
            keys = List.of();
        } else {
            return false;
        }
        if (to.settings(SettingKind.BROKER).containsKey(ZOOKEEPER)) {
            throw new LabException(evidence + ". The lab can rehearse only a cluster in KRaft mode.");
        }
        notes.add(
                Finding.Severity.BROKE,
                evidence + ", and Kafka " + to.version() + " has no ZooKeeper mode. The rehearsal ends here.",
                "",
                Subject.brokerKeys(keys),
                Advice.of("Migrate to KRaft on 3.9 first, and finalise the migration. Then rehearse again, with the"
                        + " settings that the nodes have after it, process.roles among them."));
        return true;
    }

    /** The address may be given at the start, outside the file. */
    private static boolean hasOnlyZooKeepersKeys(Map<String, String> file) {
        return file.keySet().stream().anyMatch(key -> key.startsWith("zookeeper."))
                && !sets(file, "process.roles")
                && !sets(file, "node.id");
    }

    private static boolean sets(Map<String, String> file, String key) {
        return !file.getOrDefault(key, "").isEmpty();
    }

    private void checkFiles(Validation validation, Part part, String role, String what) {
        for (Map<String, String> file : user.settingsOfEach(part)) {
            Validation.Result result = validation.ofFile(file, role, what);
            result.objections().forEach(objection -> report(objection, part, what));
            if (!result.supplied().isEmpty()) {
                notes.remark("To validate " + what + ", the lab stood in for keys that they lack or give no value of: "
                        + String.join(", ", result.supplied()) + ".");
            }
            if (!result.onlyOneByOne().isEmpty()) {
                notes.remark("Of " + what + ", these were validated only one by one, not against each other: "
                        + String.join(", ", result.onlyOneByOne()) + ".");
            }
        }
    }

    private void report(Validation.Objection objection, Part part, String what) {
        Subject subject = Subject.brokerKeys(objection.keys());
        if (objection instanceof Validation.ClassGone gone) {
            notes.add(
                    gone.readByKafka() ? Finding.Severity.BROKE : Finding.Severity.NOTE,
                    "Kafka " + to.version() + " no longer has the class " + gone.name() + ", which " + what + " name.",
                    "",
                    new Subject(SettingKind.BROKER, gone.name(), List.of(), gone.keys()),
                    Advice.of("Name a class that " + to.version() + " has. Kafka's upgrade notes say which."));
        } else if (objection instanceof Validation.Refused refused) {
            notes.add(
                    Finding.Severity.BROKE,
                    "Kafka " + to.version() + " refuses " + what + ".",
                    refused.words(),
                    subject,
                    advisor.mend(part, refused.keys()));
        }
        // A combined node's file is the controller's too.
        for (Part holder :
                part == Part.BROKERS && user.controller() == null ? List.of(part, Part.CONTROLLER) : List.of(part)) {
            List<String> held = objection.keys().stream()
                    .filter(user.settings(holder)::containsKey)
                    .toList();
            if (!held.isEmpty()) {
                notes.setAside(holder, held);
            }
        }
    }

    /** Topics with such a value are rehearsed all the same, since only that shows whether a broker still starts. */
    private void checkTopics(Map<String, UserCluster.Topic> topics) {
        Map<String, List<String>> refusedOn = new TreeMap<>();
        Map<String, String> words = new HashMap<>();
        topics.forEach((name, topic) -> topic.settings()
                .forEach((key, value) -> to.refusal(SettingKind.TOPIC, key, value)
                        .ifPresent(said -> {
                            refusedOn
                                    .computeIfAbsent(key, unused -> new ArrayList<>())
                                    .add(name);
                            words.putIfAbsent(key, said);
                        })));
        refusedOn.forEach((key, names) -> {
            Subject subject = Subject.topicKeys(List.of(key), names);
            notes.add(
                    Finding.Severity.BROKE,
                    "Kafka " + to.version() + " refuses these topics' " + key + ".",
                    words.getOrDefault(key, ""),
                    subject,
                    advisor.mendTopics(subject));
        });
    }
}
