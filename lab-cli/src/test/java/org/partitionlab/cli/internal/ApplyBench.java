package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.planner.internal.live.Abandon;
import org.partitionlab.planner.internal.live.Apply;
import org.partitionlab.planner.internal.live.Connection;
import org.partitionlab.planner.internal.live.JobFiles;
import org.partitionlab.planner.internal.live.Pace;
import org.partitionlab.planner.internal.live.Request;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.read.PlanText;

/** A cluster and a folder, with short ways to do what the tests of {@code apply} do again and again. */
record ApplyBench(LabCluster cluster, Path folder) {

    static final String RATE = "follower.replication.throttled.rate";

    /** Stands in for a kill. It is an Error, so that nothing in the planner tidies up after it. */
    static final class Killed extends Error {
        private static final long serialVersionUID = 1;
    }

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

    /** Runs an apply, and kills it before the first request that {@code when} picks. Says whether there was one. */
    boolean killApply(Path plan, Pace pace, Predicate<Request> when) throws IOException {
        return kill(
                when,
                connection -> new Apply(connection, PlanText.read(Files.readString(plan), "plan"), JobFiles.of(plan))
                        .run(pace, step -> {}, progress -> {}));
    }

    boolean killAbandon(Path plan, Predicate<Request> when) throws IOException {
        return kill(when, connection -> new Abandon(connection, JobFiles.of(plan)).run());
    }

    /** Leaves an apply unfinished, with the move of {@code heavy} in flight under a throttle of 1 kB a second. */
    void interrupt(Path plan) throws IOException {
        assertThat(killApply(
                        plan,
                        new Pace(OptionalLong.of(1000), 20, Duration.ofMinutes(1)),
                        request -> now().layout().partition("heavy", 0).moving()))
                .isTrue();
    }

    private interface Work {
        void run(Connection connection) throws IOException;
    }

    private boolean kill(Predicate<Request> when, Work work) throws IOException {
        cluster.awaitMetadata();
        try (Connection connection = new Connection(cluster.bootstrapServers(), null, request -> {
            if (request != Request.CONNECT && when.test(request)) {
                throw new Killed();
            }
        })) {
            work.run(connection);
            return false;
        } catch (Killed expected) {
            return true;
        } finally {
            cluster.awaitMetadata();
        }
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
                    if (key.contains("throttled")) {
                        found.add(owner.name() + " " + key + "=" + value);
                    }
                }));
        return found;
    }

    List<String> journals() {
        return Stream.of(folder.toFile().list())
                .filter(name -> name.endsWith(".journal.json"))
                .toList();
    }
}
