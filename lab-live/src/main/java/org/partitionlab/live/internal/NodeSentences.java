package org.partitionlab.live.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.partitionlab.layout.Controller;
import org.partitionlab.layout.Surroundings;

/** Says what changed among a cluster's brokers, its controllers and its network. */
record NodeSentences(Timeline.Seen was, Timeline.Seen now) {

    List<String> brokers() {
        SortedSet<Integer> ids = new TreeSet<>();
        Stream.of(was, now).forEach(state -> state.layout().brokers().forEach(broker -> ids.add(broker.id())));
        return ids.stream()
                .flatMap(id -> Stream.of(changeOf(id))
                        .filter(what -> !what.isEmpty())
                        .map(what -> "broker " + id + " " + what))
                .toList();
    }

    private String changeOf(int id) {
        boolean knew = was.moment().brokerEpoch(id).isPresent();
        if (knew != now.moment().brokerEpoch(id).isPresent()) {
            return knew ? "was unregistered" : "registered";
        } else if (was.layout().isLive(id) && !now.layout().isLive(id)) {
            return loss(id);
        } else if (!was.layout().isLive(id) && now.layout().isLive(id)) {
            return cutOff(was, id).isPresent() ? "is back" : "is running";
        } else if (now.layout().surroundings().deadUnnoticed().contains(id)
                && !was.layout().surroundings().deadUnnoticed().contains(id)) {
            return "has stopped, but no controller has noticed";
        } else if (cutOff(was, id).isPresent() && cutOff(now, id).isEmpty()) {
            return "has stopped";
        }
        return now.moment().beganToStop(id) && !was.moment().beganToStop(id) ? "is stopping" : "";
    }

    private String loss(int id) {
        if (cutOff(now, id).isPresent()) {
            return "is taken for down, though it runs";
        } else if (was.moment().beganToStop(id)) {
            return "stopped";
        }
        // A broker that leads nothing has nothing to hand over, and so stops just as it would crash.
        return was.layout().leadersByBroker().getOrDefault(id, 0) > 0 ? "crashed" : "went down";
    }

    private static Optional<Surroundings.CutOff> cutOff(Timeline.Seen state, int id) {
        return state.layout().surroundings().cutOff().stream()
                .filter(cut -> cut.broker() == id)
                .findFirst();
    }

    List<String> network() {
        List<Surroundings.NetworkFault> before = was.layout().surroundings().faults();
        List<Surroundings.NetworkFault> after = now.layout().surroundings().faults();
        if (after.isEmpty()) {
            return before.isEmpty() ? List.of() : List.of("the network is whole again");
        }
        List<Surroundings.NetworkFault> added =
                after.stream().filter(fault -> !before.contains(fault)).toList();
        // A fault that is replaced, such as one with a count, has not ended.
        Stream<String> ended = before.stream()
                .filter(fault -> !after.contains(fault)
                        && added.stream().noneMatch(next -> next.nodes().equals(fault.nodes())))
                .map(fault -> "no longer so: " + fault.words());
        return Stream.concat(ended, added.stream().map(Surroundings.NetworkFault::words))
                .toList();
    }

    List<String> controllers() {
        Surroundings before = was.layout().surroundings();
        Surroundings after = now.layout().surroundings();
        List<String> parts = new ArrayList<>();
        for (Controller controller : after.controllers().isEmpty() ? before.controllers() : after.controllers()) {
            String what = changeOf(roleOf(controller.id(), before), roleOf(controller.id(), after));
            if (!what.isEmpty()) {
                parts.add("controller " + controller.id() + " " + what);
            }
        }
        if (before.quorum() != after.quorum()) {
            parts.add(after.quorum() ? "the quorum is back" : "the quorum is lost");
        }
        return parts;
    }

    /** A controller that is not listed is the only one. */
    private static Controller.Role roleOf(int id, Surroundings around) {
        return around.controllers().stream()
                .filter(controller -> controller.id() == id)
                .map(Controller::role)
                .findFirst()
                .orElse(Controller.Role.ACTIVE);
    }

    private static String changeOf(Controller.Role before, Controller.Role after) {
        if (before == after) {
            return "";
        }
        return switch (after) {
            case DOWN -> "is down";
            case ACTIVE -> "was elected";
            case OBSERVER -> "runs on a new disk, and only observes";
            case STANDBY ->
                before == Controller.Role.DOWN
                        ? "is running"
                        : before == Controller.Role.OBSERVER ? "is a voter again" : "is no longer active";
        };
    }
}
