package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.commons.support.ReflectionSupport;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.support.internal.LabException;

/** A stage and a folder, on which a test runs {@code apply} as the command line does. It notes all that was seen. */
final class ApplyBench {

    static final String RATE = "follower.replication.throttled.rate";
    static final String LIST = "follower.replication.throttled.replicas";
    static final Pace SLOW = pace(1000);
    static final Pace FAST = pace(1_000_000_000);
    static final Pace UNTHROTTLED = new Pace(OptionalLong.empty(), 20, Duration.ofMinutes(1));
    static final Pace SLOW_AND_IMPATIENT = new Pace(SLOW.throttle(), 20, Duration.ofSeconds(1));

    /** The status of a command that was killed. */
    static final int KILLED = 137;

    final Stage stage;
    final Path folder;
    final Path plan;
    final Path rollback;

    /** After each command, what it printed and how it left the cluster and the folder. */
    final List<Object> observations = new ArrayList<>();

    /** What the user types; null for {@code --yes}. */
    InputStream answer;

    FillLimit limit = FillLimit.DEFAULT;

    private Tap tap = (request, send) -> send.get();

    /** Stands between the next command and the cluster. A request is named by its method of {@link Cluster}. */
    interface Tap {
        Object on(String request, Supplier<Object> send);
    }

    record Ran(int status, String out, String err) {
        Ran succeeded() {
            return exited(0);
        }

        Ran exited(int expected) {
            assertThat(status).as("%s%s", err, out).isEqualTo(expected);
            return this;
        }
    }

    /** It is an Error, so that nothing in the planner tidies up after it. */
    private static final class Killed extends Error {
        private static final long serialVersionUID = 1;
    }

    ApplyBench(Stage stage, Path folder) {
        this.stage = stage;
        this.folder = folder;
        plan = folder.resolve("plan.json");
        rollback = folder.resolve("plan.rollback.json");
    }

    static Pace pace(long rate) {
        return new Pace(OptionalLong.of(rate), 20, Duration.ofMinutes(1));
    }

    static Move move(String topic, int partition, Integer... replicas) {
        return new Move(topic, partition, List.of(replicas));
    }

    /** The assignment is written as for {@code --replica-assignment}. */
    void create(String topic, String assignment) {
        stage.create(
                topic,
                Stream.of(assignment.split(","))
                        .map(list ->
                                Stream.of(list.split(":")).map(Integer::valueOf).toList())
                        .toList());
    }

    /** 2 MB in one partition, which {@link #SLOW} does not get through. */
    void createHeavy(String assignment) {
        create("heavy", assignment);
        stage.fill("heavy", 0, 2000);
    }

    Path plan(String name, Move... moves) throws IOException {
        return Files.writeString(folder.resolve(name), new Plan(List.of(moves)).json());
    }

    Path plan(Plan whole) throws IOException {
        return Files.writeString(plan, whole.json());
    }

    Storage storage() {
        return new LiveCluster(stage.cluster(), stage.time(), limit)
                .disks(broker -> true)
                .storage();
    }

    /** The disks of a broker are numbered from 0. */
    DiskWish wish(String topic, int partition, int broker, int disk) {
        return new DiskWish(
                topic, partition, broker, storage().disksOf(broker).get(disk).path());
    }

    /** Returns once the replicas are there. */
    void somebodyPlaces(DiskWish... wishes) {
        stage.time()
                .until(
                        this::storage,
                        now -> Stream.of(wishes)
                                .allMatch(any -> now.diskOf(any.broker(), any.topicPartition())
                                        .isPresent()));
        assertThat(stage.cluster().place(List.of(wishes))).isEmpty();
        stage.time().until(this::storage, now -> Stream.of(wishes).allMatch(now::fulfils));
    }

    /** Each replica of the running brokers, as {@code "orders-0 2:1"} for disk 1 of broker 2. */
    List<String> disks() {
        Storage storage = storage();
        return layout().partitions().stream()
                .flatMap(partition -> partition.replicas().stream()
                        .sorted()
                        .flatMap(broker -> storage.diskOf(broker, Move.idOf(partition)).stream()
                                .map(disk -> partition.name() + " " + broker + ":"
                                        + storage.disksOf(broker).indexOf(disk))))
                .toList();
    }

    void somebodySets(Owner owner, String key, String value) {
        assertThat(stage.cluster().change(List.of(new Owner.Change(owner, Map.of(), Map.of(key, value)))))
                .isEmpty();
    }

    void somebodyMoves(Move move) {
        assertThat(stage.cluster().reassign(List.of(move))).isEmpty();
    }

    ApplyBench through(Tap next) {
        tap = next;
        return this;
    }

    ApplyBench before(Consumer<String> action) {
        return through((request, send) -> {
            action.accept(request);
            return send.get();
        });
    }

    ApplyBench killedWhen(Predicate<String> when) {
        return before(request -> {
            if (when.test(request)) {
                throw new Killed();
            }
        });
    }

    Ran apply(Path file, Pace pace) throws IOException {
        return apply(file, pace, true);
    }

    /** With no {@code --throttle}. */
    Ran apply(Path file) throws IOException {
        return apply(file, UNTHROTTLED, false);
    }

    Ran apply(Path file, Pace pace, boolean rateGiven) throws IOException {
        JobFiles files = JobFiles.of(file);
        return run(dialogue -> dialogue.apply(
                files.planIn(file, dialogue.err()::println).orElse(null), files, pace, rateGiven, false));
    }

    Ran abandon(Path file) throws IOException {
        return run(dialogue -> dialogue.abandon(JobFiles.of(file)));
    }

    private interface Command {
        int run(ApplyDialogue dialogue) throws IOException;
    }

    private Ran run(Command command) throws IOException {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Cluster tapped = tapped(tap);
        tap = (request, send) -> send.get();
        stage.settle();
        int status;
        try {
            status = command.run(new ApplyDialogue(
                    tapped, stage.time(), limit, answer, new PrintWriter(out), new PrintWriter(err), false));
        } catch (LabException e) {
            err.append("lab: " + e.getMessage() + "\n");
            status = 2;
        } catch (Killed e) {
            status = KILLED;
        }
        stage.settle();
        Ran ran = new Ran(status, out.toString(), err.toString());
        observations.addAll(
                List.of(status, comparable(ran.err() + ran.out()), layout().partitions(), throttles(), files()));
        return ran;
    }

    /** Less what must differ between two clusters: their names, exact sizes, and how far a copy got at each look. */
    private String comparable(String printed) {
        return printed.replace(folder + "/", "")
                .replace(stage.cluster().name(), "the cluster")
                .replaceAll("(?m)^\\[[#-]+].*\n", "")
                .replaceAll("(?s)broker +bytes .*?The fullest disk[^\n]*\n", "")
                .replaceAll("(about|would be) \\d+ (s|min)", "$1 some time")
                .replaceAll("/\\S+(/d\\d)", "$1")
                .replaceAll("\\([\\d.]+ ([kM]?B)\\)", "(some $1)");
    }

    private Cluster tapped(Tap used) {
        return (Cluster) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Cluster.class}, (proxy, method, arguments) -> {
                    Supplier<Object> send = () -> ReflectionSupport.invokeMethod(method, stage.cluster(), arguments);
                    return Set.of("id", "name").contains(method.getName())
                            ? send.get()
                            : used.on(method.getName(), send);
                });
    }

    Layout layout() {
        return stage.now().layout();
    }

    List<Integer> replicas(String topic, int partition) {
        return layout().partition(topic, partition).replicas();
    }

    SortedSet<String> throttles() {
        return stage.now().throttles();
    }

    List<String> files() {
        return Stream.of(folder.toFile().list()).sorted().toList();
    }

    List<String> journals() {
        return files().stream().filter(name -> name.endsWith(".journal.json")).toList();
    }

    /** No job, no move in flight, and only these throttles. */
    void assertNothingIsLeftBut(String... throttlesOfOthers) {
        assertThat(throttles()).containsExactlyInAnyOrder(throttlesOfOthers);
        assertThat(journals()).isEmpty();
        assertThat(layout().partitions()).noneMatch(Partition::moving);
        assertThat(storage().movesInFlight()).isEmpty();
    }

    /** At no moment had a broker a part in more moves than this. */
    void assertAtMostMoving(int most) {
        assertThat(stage.history())
                .allSatisfy(moment -> assertThat(moment.layout().partitions().stream()
                                .filter(Partition::moving)
                                .flatMap(partition -> partition.replicas().stream())
                                .collect(Collectors.groupingBy(id -> id, Collectors.counting()))
                                .values())
                        .allMatch(count -> count <= most));
    }
}
