package org.partitionlab.planner.internal.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.Percent;
import org.partitionlab.planner.internal.model.Room;
import org.partitionlab.planner.internal.model.Step;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.model.Usage;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.support.internal.Phrases;

/**
 * An order for a plan's steps in which no disk passes {@code --max-fill}. A new replica exists before the old one goes,
 * so a disk that ends below the limit can still pass it on the way.
 *
 * <p>The steps of one round fit all at once, and so in any batches. Each round takes the steps onto disks that have
 * room for all that is still to come, which can harm no other. Only if there are none does it risk a step onto a tight
 * disk, first those that relieve one. That is a heuristic: an order may exist where it finds none.
 *
 * @param stuck the steps for which no room was found
 * @param objections a sentence for each disk that lacks it
 */
public record FillOrder(List<List<Step>> rounds, List<Step> stuck, List<String> objections) {

    public static FillOrder of(Workload work, ClusterState state) {
        Room room = new Room(state);
        Room withAllToCome = new Room(state);
        List<Step> open = new ArrayList<>(work.steps());
        open.forEach(withAllToCome::begin);
        Predicate<Step.Load> tight = load -> load.bytes() > 0 && withAllToCome.on(load.disk()) < 0;
        List<List<Step>> rounds = new ArrayList<>();
        while (!open.isEmpty()) {
            List<Step> round = take(open, step -> step.gains().stream().noneMatch(tight) && room.admit(step));
            if (round.isEmpty()) {
                open.sort(Comparator.comparingLong(Step::bytes).reversed());
                round = take(open, step -> step.losses().stream().anyMatch(tight) && room.admit(step));
            }
            if (round.isEmpty()) {
                round = take(open, room::admit);
            }
            if (round.isEmpty()) {
                break;
            }
            round.forEach(room::end);
            round.forEach(withAllToCome::end);
            rounds.add(round);
        }
        return new FillOrder(
                rounds,
                open,
                open.isEmpty()
                        ? List.of()
                        : objections(open, room, Usage.of(state).after(work), state.storage()));
    }

    private static List<Step> take(List<Step> open, Predicate<Step> wanted) {
        List<Step> taken = new ArrayList<>();
        List<Step> left = new ArrayList<>();
        open.forEach(step -> (wanted.test(step) ? taken : left).add(step));
        open.clear();
        open.addAll(left);
        return taken;
    }

    private static List<String> objections(List<Step> stuck, Room room, Usage after, Storage storage) {
        Map<Disk.Id, List<Step>> byDisk = stuck.stream()
                .collect(Collectors.groupingBy(
                        step -> room.lacking(step).orElseThrow(), TreeMap::new, Collectors.toList()));
        List<String> objections = new ArrayList<>();
        byDisk.forEach((disk, steps) -> {
            double atTheEnd = after.fill(disk).orElseThrow();
            double onTheWay = steps.stream()
                    .mapToDouble(step -> room.fillWith(step, disk))
                    .min()
                    .orElseThrow();
            String fill = atTheEnd > storage.limit().maxFill()
                    ? " would end " + Percent.of(atTheEnd) + " full"
                    : " would be " + Percent.of(onTheWay)
                            + " full on the way, since a new replica exists before the old one goes";
            objections.add("The disk " + (disk.path().isEmpty() ? "of " : "") + disk + fill + ". That is past "
                    + storage.limit() + ". There is no room for "
                    + Phrases.some(
                            steps.stream().map(step -> step.move().name()).toList()) + ".");
        });
        return objections;
    }
}
