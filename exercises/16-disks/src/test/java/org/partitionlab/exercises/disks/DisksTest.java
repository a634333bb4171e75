package org.partitionlab.exercises.disks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.disks.Methods.ANSWERS;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.layout.Layout;

@Exercise(brokers = 1)
class DisksTest {
    private static final String[] TOPICS = {"video", "notes", "audio", "tags"};
    private static final String THROTTLE = "replica.alter.log.dirs.io.max.bytes.per.second";
    private static final String PATHS = """
            disk1=$(disks | grep -o '/.*/disk1')
            disk2=$(disks | grep -o '/.*/disk2')
            """;

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("A broker with two disks");
        scene.writeFile("two-disks.properties", "log.dirs=disk1,disk2\n");
        scene.run("broker add two-disks.properties");

        scene.step("Kafka counts replicas, not bytes");
        for (String topic : TOPICS) {
            scene.createTopic(topic, "2");
            awaitOnDisk(scene, topic);
        }
        scene.backfill("video", 30, 1, 100_000);
        scene.backfill("audio", 20, 1, 100_000);
        scene.varies("between two equal disks", () -> {
            scene.run("kafka-log-dirs.sh --describe --broker-list 2");
            scene.run("disks");
            scene.show(TOPICS);
        });
        Layout uneven = scene.layout();
        Map<String, String> before = disksOf(scene);
        assertThat(Collections.frequency(before.values(), before.get("video-0")))
                .isEqualTo(2);
        assertThat(before.get("audio-0")).isEqualTo(before.get("video-0"));
        scene.say("Each disk has two replicas, but one has both large ones. Kafka will leave it so.");

        scene.step("A plan with log_dirs");
        scene.bash(PATHS + """
                cat >plan.json <<EOF
                {"version": 1, "partitions": [
                  {"topic": "video", "partition": 0, "replicas": [2], "log_dirs": ["$disk1"]},
                  {"topic": "audio", "partition": 0, "replicas": [2], "log_dirs": ["$disk2"]}
                ]}
                EOF
                """);
        scene.varies(
                "between two equal disks",
                () -> scene.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json"
                        + " --replica-alter-log-dirs-throttle 50000000"));
        scene.run("settle");
        scene.observe(
                "settings that the throttle leaves on the broker",
                scene.run("kafka-configs.sh --describe --broker 2").stdout().contains(THROTTLE));
        scene.varies("between two equal disks", () -> {
            scene.run("kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json");
            scene.showChange(uneven, TOPICS);
        });
        assertThat(disksOf(scene).get("video-0")).endsWith("disk1");
        assertThat(disksOf(scene).get("audio-0")).endsWith("disk2");

        scene.step("Keeping new replicas off a disk");
        ConfigResource broker = new ConfigResource(ConfigResource.Type.BROKER, "2");
        boolean cordons = Stage.resultOf(scene.cluster()
                                .admin()
                                .describeConfigs(List.of(broker))
                                .all())
                        .get(broker)
                        .get("cordoned.log.dirs")
                != null;
        scene.observe("a disk can be cordoned", cordons);
        if (!cordons) {
            scene.say("This release cannot cordon a disk, so this part is skipped. It needs Kafka 4.3.");
            return;
        }
        scene.bash("""
                kafka-configs.sh --bootstrap-server localhost:9092 --alter --broker 2 \\
                  --add-config "cordoned.log.dirs=$(disks | grep -o '/.*/disk1')"
                """);
        scene.createTopic("fresh", "2,2,2");
        awaitOnDisk(scene, "fresh");
        scene.bash("disks | grep fresh | grep -o -E 'disk[12]|fresh-[0-9]' | xargs");
        assertThat(disksOf(scene)).containsEntry("fresh-1", disksOf(scene).get("audio-0"));
        scene.say("All three new replicas went to `disk2`. What was on `disk1` stays there until you move it.");
    }

    @Task(1)
    void emptyDisk(Check check) {
        List<String> disks = addBrokerWithDisks(check);
        requireEmptied(check, "1:2,2:1,2:1,1:2", disks.get(0), disks.get(1));
        check.drawn(1, draw -> {
            List<String> others = addBrokerWithDisks(check);
            requireEmptied(check, draw.assignment(draw.between(5, 9), 2, 2), others.get(1), others.get(0));
        });
    }

    @Task(2)
    void moveVideo(Check check) {
        List<String> disks = addBrokerWithDisks(check);
        check.createTopic("video", "2");
        check.backfill("video", 30, 1, 100_000);
        String from = disksOf(check).get("video-0");
        String to = disks.get(1 - disks.indexOf(from));
        handOverPaths(check, from, to);

        check.attempt(NOTHING.butDisks(2), lab -> ANSWERS.moveVideo(lab, to));

        check.require(
                to.equals(disksOf(check).get("video-0")),
                "video-0 is still on the disk where it was. Give its entry a list log_dirs.");
        check.requireThrottled("video", 5_000_000);
    }

    private static List<String> addBrokerWithDisks(Check check) {
        check.useCluster(builder -> {});
        List<String> disks = Stream.of("disk1", "disk2")
                .map(name ->
                        check.cluster().terminal().folder().resolveSibling(name).toString())
                .toList();
        check.cluster().addBroker(Map.of("log.dirs", String.join(",", disks)));
        return disks;
    }

    private static void requireEmptied(Check check, String assignment, String from, String to) {
        check.createTopicWithRecords("photos", assignment);
        handOverPaths(check, from, to);

        check.attempt(
                NOTHING.butDisks(2)
                        .butCordon(2, from)
                        .because("No new replica should land on a disk that is to be replaced."),
                lab -> ANSWERS.emptyDisk(lab, from, to),
                "photos");

        check.requireNoDamage();
        check.require(
                replicasOn(check).get(from).stream().noneMatch(replica -> replica.startsWith("photos-")),
                "The disk still holds replicas. In log_dirs, the path must stand at the same place as"
                        + " broker 2 in replicas.");
        check.say("The disk is empty, and broker 2 still has each of its replicas.");
    }

    /** The paths are too long to type, and new in every run. */
    private static void handOverPaths(Check check, String from, String to) {
        if (check.byHand()) {
            check.cluster().terminal().writeFile("paths.sh", "from=" + quoted(from) + "\nto=" + quoted(to) + "\n");
            check.say(
                    "The move is from `%s` to `%s`. The command `disks` shows what is on each.",
                    Path.of(from).getFileName(), Path.of(to).getFileName());
        }
    }

    private static String quoted(String path) {
        return "'" + path.replace("'", "'\\''") + "'";
    }

    /** A broker creates a replica's directory a moment after the topic exists. */
    private static void awaitOnDisk(Stage stage, String topic) {
        await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofMinutes(1))
                .until(() -> stage.layout().partitions(topic).stream()
                        .allMatch(partition -> disksOf(stage).containsKey(partition.name())));
    }

    /** Broker 2's replicas, by directory. One that is being copied is in both. */
    private static Map<String, List<String>> replicasOn(Stage stage) {
        Map<String, List<String>> replicas = new HashMap<>();
        Stage.resultOf(stage.cluster().admin().describeLogDirs(List.of(2)).allDescriptions())
                .get(2)
                .forEach((path, disk) -> replicas.put(
                        path,
                        disk.replicaInfos().keySet().stream()
                                .map(String::valueOf)
                                .toList()));
        return replicas;
    }

    private static Map<String, String> disksOf(Stage stage) {
        Map<String, String> disks = new HashMap<>();
        replicasOn(stage).forEach((path, replicas) -> replicas.forEach(replica -> disks.put(replica, path)));
        return disks;
    }
}
