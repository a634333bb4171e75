package org.partitionlab.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;

/** A cluster and a folder, with short ways to do what the tests of {@code apply} do again and again. */
record ApplyBench(LabCluster cluster, Path folder) {

    static final String RATE = "follower.replication.throttled.rate";

    String address() {
        return "--bootstrap-server=" + cluster.bootstrapServers();
    }

    String run(String command) {
        return cluster.terminal().run(command).orThrow().stdout();
    }

    void create(String topic, String assignment) {
        run("kafka-topics.sh --create --topic " + topic + " --replica-assignment " + assignment);
    }

    /** About 4 MB in partition 0, which a throttle of a few kB a second does not get through. */
    void createHeavy(String assignment) {
        create("heavy", assignment);
        cluster.terminal()
                .run("kafka-console-producer.sh --topic heavy", ("x".repeat(1000) + "\n").repeat(4000))
                .orThrow();
    }

    static Move move(String topic, int partition, Integer... replicas) {
        return new Move(topic, partition, List.of(replicas));
    }

    Path plan(String name, Move... moves) throws IOException {
        return Files.writeString(folder.resolve(name), new Plan(List.of(moves)).json());
    }

    Ran apply(Path plan, String... options) {
        cluster.awaitMetadata();
        Ran ran = Ran.lab(Stream.concat(Stream.of("apply", plan, address(), "--yes"), Stream.of(options))
                .toArray());
        cluster.awaitMetadata();
        return ran;
    }

    /** From the controller's log, so it also shows the settings of a broker that is down. */
    ClusterMoment now() {
        List<ClusterMoment> history = cluster.history();
        return history.get(history.size() - 1);
    }

    List<Integer> replicas(String topic, int partition) {
        return now().layout().partition(topic, partition).replicas();
    }

    /** Each as {@code "2 follower.replication.throttled.rate=1000"}, with a topic's name or a broker's id in front. */
    SortedSet<String> throttles() {
        SortedSet<String> found = new TreeSet<>();
        now().settings()
                .forEach((owner, settings) -> settings.forEach((key, value) -> {
                    if (key.contains("throttled") || key.equals(ClusterState.DISK_RATE)) {
                        found.add(owner.name() + " " + key + "=" + value);
                    }
                }));
        return found;
    }
}
