package org.partitionlab.course.internal.judge;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.terminal.ToolCall;
import org.partitionlab.course.internal.clusters.Clients;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/** One run of an answer that acts on the cluster: what it asked for, and the states that the cluster went through. */
public final class AnswerSteps {
    public static final String REASSIGN = "kafka-reassign-partitions.sh";

    private final LabCluster cluster;
    private final int firstMoment;
    private final List<Command> commands = new CopyOnWriteArrayList<>();
    private final Set<Integer> stoppedBrokers = ConcurrentHashMap.newKeySet();
    private final List<EmptyListing> emptyListings = new CopyOnWriteArrayList<>();
    private volatile @Nullable List<ClusterMoment> ended;

    /** A command's result, and how many moments the history had when it ended. */
    private record Command(CommandResult result, Optional<ToolCall> tool, int moments) {
        boolean is(String script, String option) {
            return result.succeeded() && tool.isPresent() && tool.get().is(script, option);
        }
    }

    private record EmptyListing(Predicate<TopicPartition> askedAbout, int moments) {}

    AnswerSteps(LabCluster cluster) {
        this.cluster = cluster;
        firstMoment = cluster.history().size() - 1;
    }

    public void ran(CommandResult result, Optional<ToolCall> tool) {
        commands.add(new Command(result, tool, history().size()));
    }

    /** The Admin API has just told the answer that none of these partitions is moving. */
    public void toldOfNoMove(Predicate<TopicPartition> askedAbout) {
        emptyListings.add(new EmptyListing(askedAbout, history().size()));
    }

    public void stopped(int broker) {
        stoppedBrokers.add(broker);
    }

    /** What happens from now on is the check's doing. */
    public void end() {
        ended = history();
    }

    /** From the state before the answer to the present one, or to the one at {@link #end}. */
    public List<ClusterMoment> history() {
        List<ClusterMoment> known = ended;
        if (known != null) {
            return known;
        }
        List<ClusterMoment> all = cluster.history();
        if (all.subList(firstMoment + 1, all.size()).stream().anyMatch(ClusterMoment::followsGap)) {
            throw new IllegalStateException(
                    "The controller trimmed its metadata log during the answer, so the lab cannot judge every step.");
        }
        return all.subList(firstMoment, all.size());
    }

    public ClusterMoment latest() {
        List<ClusterMoment> history = history();
        return history.get(history.size() - 1);
    }

    /** A broker that lost touch with the controller, though the answer did not stop it. Only an overload does that. */
    public OptionalInt fencedByItself() {
        return fencedByItself(history(), stoppedBrokers);
    }

    static OptionalInt fencedByItself(List<ClusterMoment> history, Set<Integer> stopped) {
        ClusterMoment first = history.get(0);
        // One that did so just before the answer comes back with no new start, and no fault explains its absence.
        IntStream earlier = first.layout().brokers().stream()
                .filter(broker -> !broker.live())
                .mapToInt(Broker::id)
                .filter(id -> first.layout().surroundings().cutOff().stream().noneMatch(cut -> cut.broker() == id))
                .filter(id -> history.stream()
                        .anyMatch(later -> later.brokerEpoch(id).equals(first.brokerEpoch(id))
                                && later.layout().isLive(id)));
        IntStream meanwhile = IntStream.range(1, history.size())
                .flatMap(at -> history.get(at).layout().brokers().stream()
                        .filter(now -> !now.live()
                                && !stopped.contains(now.id())
                                && history.get(at).brokerEpoch(now.id()).isPresent()
                                && history.get(at - 1).layout().isLive(now.id()))
                        .mapToInt(Broker::id));
        return IntStream.concat(earlier, meanwhile).findFirst();
    }

    /** How many records {@code copy} got after {@code source} was deleted. */
    public long writtenAfterDeleting(String source, String copy) {
        return history().stream()
                .filter(moment -> moment.topicId(source).isEmpty())
                .limit(1)
                .flatMap(deleted -> Clients.read(cluster, copy).stream()
                        .filter(record -> record.timestamp() > deleted.time().toEpochMilli()))
                .count();
    }

    public List<CommandResult> results() {
        return commands.stream().map(Command::result).toList();
    }

    public List<CommandResult> results(String script, String option) {
        return commands.stream()
                .filter(command -> command.is(script, option))
                .map(Command::result)
                .toList();
    }

    /** Says, for the student, why the moves of this topic do not count as verified, if they do not. */
    public Optional<String> notVerified(String topic) {
        List<Layout> layouts =
                history().stream().map(moment -> moment.layout().only(topic)).toList();
        Layout last = layouts.get(layouts.size() - 1);
        int lastChange = IntStream.range(1, layouts.size())
                .filter(at ->
                        !layouts.get(at - 1).diff(layouts.get(at)).reassigned().isEmpty())
                .max()
                .orElse(0);
        List<Partition> moved = layouts.get(0).diff(last).reassigned();
        List<Command> afterwards = commands.stream()
                .filter(command -> command.moments() > lastChange)
                .toList();
        boolean listed = moved.stream()
                .allMatch(partition -> emptyListings.stream()
                        .anyMatch(listing -> listing.moments() > lastChange
                                && listing.askedAbout().test(new TopicPartition(topic, partition.number()))));
        if (listed || afterwards.stream().anyMatch(command -> confirms(command, moved))) {
            return Optional.empty();
        }
        if (afterwards.stream().anyMatch(command -> command.is(REASSIGN, "--verify"))) {
            return Optional.of("--verify ran, but did not say of every moved partition that it is completed."
                    + " Give it the same file that you executed.");
        }
        return Optional.of("The partitions moved, but no --verify said that all are completed."
                + " Wait for the moves, with settle in bash or lab.awaitReassignments() in Java, and then verify."
                + " The check cannot see what an Admin client of your own was told.");
    }

    private static boolean confirms(Command command, List<Partition> moved) {
        String said = command.result().stdout();
        boolean allCompleted =
                moved.stream().allMatch(one -> said.contains("partition " + one.name() + " is completed"));
        return (command.is(REASSIGN, "--list") && said.contains("No partition reassignments found"))
                || (command.is(REASSIGN, "--verify") && allCompleted);
    }
}
