package org.partitionlab.planner.internal.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Layout;
import org.partitionlab.planner.internal.check.StorageCheck;
import org.partitionlab.planner.internal.model.Band;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.Percent;
import org.partitionlab.planner.internal.model.Spread;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.model.Usage;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.support.internal.Phrases;

/** What a plan that was just made does for the bytes, in full sentences. All of it is read back from the plan. */
final class ByteFindings {
    private final PlacementProblem problem;
    private final BrokerRoom room;
    private final PlanRequest request;
    private final Workload work;
    private final BytePlacer.@Nullable Result placed;
    private final Storage storage;
    private final Usage after;
    private final Band<Integer> band;
    private final String within;

    /** {@code placed} is null unless the plan is by bytes. */
    ByteFindings(
            PlacementProblem problem,
            BrokerRoom room,
            PlanRequest request,
            Workload work,
            BytePlacer.@Nullable Result placed) {
        this.problem = problem;
        this.room = room;
        this.request = request;
        this.work = work;
        this.placed = placed;
        storage = problem.whole.storage();
        after = Usage.of(problem.whole).after(work);
        band = Band.ofBrokers(storage, request.brokers(), after, request.tolerance());
        within = "within " + Percent.exact(request.tolerance());
    }

    Band<Integer> band() {
        return band;
    }

    List<String> results() {
        List<String> results = new ArrayList<>();
        if (placed != null) {
            results.addAll(aboutBrokers(placed));
        }
        if (request.disks().even()) {
            results.add(aboutDisks());
        }
        request.disks().drained().stream()
                .filter(disk -> staying(disk).isEmpty())
                .forEach(disk -> results.add("The disk " + disk + " ends empty. Kafka then prefers it for new replicas:"
                        + " take it out of log.dirs, or from Kafka 4.3 on name it in cordoned.log.dirs."));
        return results;
    }

    private List<String> aboutBrokers(BytePlacer.Result result) {
        String range = band.range(after::onBroker);
        boolean even = band.outside(after::onBroker).isEmpty();
        return switch (result.outcome()) {
            case EVEN_ENOUGH ->
                List.of("The brokers are left alone. They hold " + range + ", and so are all within "
                        + Percent.exact(band.withDrift().tolerance())
                        + (racksPrevent(result) ? " of what their rack allows" : "")
                        + ", which is 1.5 times the tolerance. Sizes drift, so a plan for less would soon be undone."
                        + (band.shares().keySet().stream().allMatch(id -> after.onBroker(id) == band.share(id))
                                ? ""
                                : " A lower --tolerance gives one."));
            case NO_NEARER ->
                List.of("The brokers are left alone. They hold " + range
                        + ", and no plan was found that comes much nearer.");
            case PLANNED ->
                List.of(
                        "Afterwards the brokers hold " + range + (even ? ", and so are all " + within + "." : "."),
                        aboutBound(result));
        };
    }

    private String aboutBound(BytePlacer.Result result) {
        long copied = Workload.bytesOf(work.betweenBrokers());
        LowerBound bound = result.bound();
        boolean reached = result.aim().outside(after::onBroker).isEmpty();
        String ratio = reached && bound.bytes() > 0
                ? String.format(Locale.ROOT, ", which is %.2f times the", (double) copied / bound.bytes())
                        + " lower bound of "
                : ". The lower bound for a plan that ends in the band is ";
        List<String> racks = new ArrayList<>();
        bound.byRack().forEach((rack, bytes) -> racks.add(Phrases.bytes(bytes) + " in " + rack));
        return "It copies " + Phrases.bytes(copied) + " between brokers" + ratio + Phrases.bytes(bound.bytes()) + "."
                + Phrases.naming(" No copy can leave its rack, so the bound is a sum: ", racks, ".")
                        .orElse("");
    }

    private String aboutDisks() {
        List<Integer> several = request.brokers().stream()
                .filter(id -> storage.openDisksOf(id).size() > 1)
                .toList();
        if (several.isEmpty()) {
            return "No broker has two disks that take replicas, so --disks has nothing to even out.";
        }
        double farthest = 0;
        for (int broker : several) {
            Band<Disk.Id> own = Band.ofDisks(storage, broker, after, request.tolerance());
            for (Disk.Id disk : own.shares().keySet()) {
                farthest = Math.max(farthest, Math.abs(own.deviation(disk, after.on(disk))));
            }
        }
        String distance = " within " + Percent.of(farthest) + " of its broker's mean.";
        if (!work.steps().isEmpty()) {
            return "Afterwards each disk is" + distance;
        }
        return "The disks are left alone. Each is" + distance
                + (farthest <= band.withDrift().tolerance()
                        ? " Sizes drift, so nothing moves within 1.5 times the tolerance."
                        : "");
    }

    /** The partitions that are still on the disk afterwards. */
    private List<String> staying(Disk.Id disk) {
        Set<TopicPartition> left =
                new HashSet<>(storage.find(disk).orElseThrow().replicas().keySet());
        work.steps().stream()
                .filter(step ->
                        step.losses().stream().anyMatch(loss -> loss.disk().equals(disk)))
                .forEach(step -> left.remove(step.move().topicPartition()));
        return left.stream().map(TopicPartition::toString).sorted().toList();
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>(StorageCheck.unusedCapacities(problem.whole, request.brokers()));
        if (!storage.known()) {
            return warnings;
        }
        warnings.addAll(StorageCheck.unknownSizes(problem.whole));
        if (placed == null) {
            StorageCheck.unevenBytes(storage, after, request.brokers(), request.tolerance())
                    .ifPresent(uneven ->
                            warnings.add("The bytes end uneven: " + uneven + ". --balance bytes plans by size."));
        } else {
            aboutBand(placed, warnings);
        }
        aboutUnevenDisks(warnings);
        request.disks()
                .drained()
                .forEach(disk -> Phrases.naming(
                                "This plan does NOT empty " + disk
                                        + ". These replicas are not planned, and stay there: ",
                                staying(disk),
                                ".")
                        .ifPresent(warnings::add));
        StorageCheck.pastTheLimit(after, storage).ifPresent(past -> warnings.add("Still past " + past));
        StorageCheck.unchecked(work, storage).ifPresent(warnings::add);
        warnings.addAll(StorageCheck.forKafkasTool(work, problem.whole));
        return warnings;
    }

    private void aboutBand(BytePlacer.Result result, List<String> warnings) {
        List<Integer> unknown = request.brokers().stream()
                .filter(id -> storage.capacityOf(storage.openDisksOf(id)).isEmpty())
                .toList();
        if (!unknown.isEmpty() && unknown.size() < request.brokers().size()) {
            warnings.add("The capacity of broker " + Phrases.some(unknown)
                    + " is not known, so all brokers get equal bytes. Give it with --capacity.");
        }
        if (result.countsByFill()) {
            warnings.add("An even fill needs more replicas on the larger brokers, so counts and each topic's"
                    + " spread follow the capacities.");
        }
        boolean alone = result.outcome() == BytePlacer.Outcome.EVEN_ENOUGH;
        if (alone) {
            Spread.beyondAPlanByBytes(new Layout(List.of(), problem.partitions), request.brokers())
                    .ifPresent(skew -> warnings.add(
                            "The counts stay uneven: " + skew + ". A plan without --balance bytes evens them out."));
        }
        List<Integer> outside = (alone ? band.withDrift() : band).outside(after::onBroker);
        if (!outside.isEmpty()) {
            warnings.add("Not " + within + " of " + band.middle() + ": "
                    + Phrases.some(outside.stream()
                            .map(id -> "broker " + id + " (" + Percent.signed(band.deviation(id, after.onBroker(id)))
                                    + ")")
                            .toList())
                    + ". " + whyNotEven(result));
        }
    }

    private boolean racksPrevent(BytePlacer.Result result) {
        return !result.aim().shares().equals(band.shares());
    }

    /** The first cause that rules the band out by itself, or else the rules that were kept. */
    private String whyNotEven(BytePlacer.Result result) {
        int largest = IntStream.range(0, problem.sizes.length)
                .boxed()
                .max(Comparator.comparingLong(index -> problem.sizes[index]))
                .orElse(-1);
        if (largest < 0) {
            return "No partition is planned.";
        }
        String huge = problem.partitions.get(largest).name() + " has " + Phrases.bytes(problem.sizes[largest]);
        long top = request.brokers().stream().mapToLong(band::most).max().orElseThrow();
        if (problem.sizes[largest] > top) {
            return "One partition is too large: " + huge + ", and the band ends at " + Phrases.bytes(top) + ".";
        }
        if (racksPrevent(result)) {
            return "The racks prevent it: each partition is spread over them, and they differ in brokers or capacity."
                    + (result.aim().withDrift().outside(after::onBroker).isEmpty()
                            ? " Within each rack, the brokers are even."
                            : "");
        }
        long[] led = new long[request.brokers().size()];
        long following = 0;
        for (int index = 0; index < problem.sizes.length; index++) {
            int leader = problem.indexOf(problem.partitions.get(index).preferredLeader());
            following += problem.factors[index] > 1 || leader < 0 ? problem.sizes[index] : 0;
            if (leader >= 0) {
                led[leader] += problem.sizes[index];
            }
        }
        boolean keeps = request.leaders() == PlanRequest.Leaders.KEEP;
        String leadersStay = " Preferred leaders stay where they are; --leaders balance lets them move.";
        Comparator<Integer> farthestFirst =
                Comparator.comparingDouble(id -> -Math.abs(band.deviation(id, after.onBroker(id))));
        List<Integer> farthest =
                request.brokers().stream().sorted(farthestFirst).toList();
        for (int id : farthest) {
            int index = problem.indexOf(id);
            long fixed = room.fixed()[index];
            if (fixed > band.most(id)) {
                return "Broker " + id + " has " + Phrases.bytes(fixed) + " of topics that are not planned.";
            } else if (fixed + Arrays.stream(problem.sizes).sum() < band.least(id)) {
                return "Broker " + id + " would have too little even with a replica of every planned partition.";
            } else if (room.limit()[index] < band.least(id)) {
                return "Broker " + id + " has room for only " + Phrases.bytes(Math.max(0, room.limit()[index]))
                        + " within " + storage.limit() + ".";
            } else if (keeps
                    && (fixed + led[index] > band.most(id) || fixed + led[index] + following < band.least(id))) {
                return "The followers have too few bytes to even that out." + leadersStay;
            }
        }
        return "No plan was found that also keeps each topic spread within 2 and the counts within 10%."
                + " The largest partition, "
                + huge.replace(" has ", ", has ") + ", and the band is "
                + Phrases.bytes(Math.round(
                        2 * request.tolerance() * band.share(request.brokers().get(0))))
                + " wide." + (keeps ? leadersStay : "");
    }

    private void aboutUnevenDisks(List<String> warnings) {
        if (!request.disks().even()) {
            List<Integer> uneven = StorageCheck.withUnevenDisks(storage, after, request.tolerance());
            Phrases.naming("The disks end uneven within broker ", uneven, ". --disks evens them out.")
                    .ifPresent(warnings::add);
            return;
        }
        List<String> uneven = new ArrayList<>();
        for (int broker : request.brokers()) {
            Band<Disk.Id> own = Band.ofDisks(storage, broker, after, request.tolerance());
            if (!(work.steps().isEmpty() ? own.withDrift() : own)
                    .outside(after::on)
                    .isEmpty()) {
                uneven.add("broker " + broker + " (" + own.range(after::on) + ")");
            }
        }
        Phrases.naming(
                        "The disks do not end " + within + " on ",
                        uneven,
                        ". The replicas that may move there are too few or too large for that, or"
                                + " --max-fill leaves no room.")
                .ifPresent(warnings::add);
        List<Integer> unknown = request.brokers().stream()
                .filter(id -> !storage.brokers().contains(id))
                .toList();
        Phrases.naming("The disks of broker ", unknown, " are not known, and are left to Kafka.")
                .ifPresent(warnings::add);
    }
}
