package org.partitionlab.rehearsal.internal.upgrade;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.rehearsal.internal.settings.KnownKeys;
import org.partitionlab.rehearsal.internal.settings.Validation;
import org.partitionlab.support.internal.LabException;

/** The first stage, which needs no cluster: what the newer release says to every key of every node and topic. */
record InputCheck(ReleaseApi from, ReleaseApi to, UserCluster user, Notebook notes) {
    /**
     * Returns what to rehearse; nothing if no rehearsal could be like the user's upgrade.
     *
     * @throws LabException if the older release refuses a node's file
     */
    Optional<Setup> run() {
        notes.begin("Validate your settings");
        user.gaps().forEach(notes::remark);
        Optional<ZooKeeperSign> zooKeeper = ZooKeeperSign.in(user);
        if (zooKeeper.isPresent()) {
            report(zooKeeper.get());
            return Optional.empty();
        }
        Validation validation = new Validation(from, to);
        checkFiles(validation, Part.BROKERS, "broker");
        checkFiles(validation, Part.CONTROLLER, "controller");
        for (Part part : List.of(Part.ALL_BROKERS, Part.ONE_BROKER)) {
            user.settingsOfEach(part).stream()
                    .flatMap(settings -> validation.ofEach(settings).stream())
                    .forEach(objection -> report(objection, part));
        }
        TopicGrouping grouping = new TopicGrouping(user, from, to, notes);
        checkTopics(grouping.topics());
        return Optional.of(Setup.of(user, new KnownKeys(from, to), from, grouping.groups(), notes));
    }

    private void report(ZooKeeperSign sign) {
        if (to.settings(SettingKind.BROKER).containsKey(ZooKeeperSign.CONNECT)) {
            throw new LabException(sign.words() + ". The lab can rehearse only a cluster in KRaft mode.");
        }
        notes.add(new Event.Last(new Event.NeedsZooKeeper(sign, to.version())), Subject.brokerKeys(sign.keys()), "");
    }

    private void checkFiles(Validation validation, Part part, String role) {
        String what = part.settings();
        for (Map<String, String> file : user.settingsOfEach(part)) {
            Validation.Result result = validation.ofFile(file, role, what);
            result.objections().forEach(objection -> report(objection, part));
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

    private void report(Validation.Objection objection, Part part) {
        if (objection instanceof Validation.ClassGone gone) {
            Subject subject = new Subject(Subject.Type.CLASS, gone.name(), List.of(), gone.keys());
            notes.add(new Event.ClassGone(gone.name(), part, to.version(), gone.readByKafka()), subject, "");
        } else if (objection instanceof Validation.Refused refused) {
            notes.add(
                    new Event.SettingsRefused(part, to.version()), Subject.brokerKeys(refused.keys()), refused.words());
        }
        // A combined node's file is the controller's too.
        for (Part holder :
                part == Part.BROKERS && user.controller() == null ? List.of(part, Part.CONTROLLER) : List.of(part)) {
            List<String> held = objection.keys().stream()
                    .filter(user.settings(holder)::containsKey)
                    .toList();
            notes.setAside(holder, held);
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
        refusedOn.forEach((key, names) -> notes.add(
                new Event.TopicKeyRefused(key, to.version()),
                Subject.topicKeys(List.of(key), names),
                words.getOrDefault(key, "")));
    }
}
