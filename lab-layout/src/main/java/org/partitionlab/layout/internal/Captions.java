package org.partitionlab.layout.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.partitionlab.layout.Controller;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.layout.Surroundings;
import org.partitionlab.support.internal.Phrases;

/** The sentences under a picture, about its controllers and its network. */
public final class Captions {
    private Captions() {}

    /** Such as "Controllers: 1000 (active), 1001, 1002 (down)." */
    public static String controllers(List<Controller> controllers) {
        return controllers.stream()
                .map(one -> one.id() + (one.role() == Controller.Role.STANDBY ? "" : " (" + role(one) + ")"))
                .collect(joining(", ", "Controllers: ", "."));
    }

    public static String role(Controller controller) {
        return controller.role().name().toLowerCase(Locale.ROOT);
    }

    /** Why no controller is active, if none is. */
    public static Optional<String> noneActive(List<Controller> controllers, boolean quorum) {
        return controllers.isEmpty() || controllers.stream().anyMatch(one -> one.role() == Controller.Role.ACTIVE)
                ? Optional.empty()
                : Optional.of(quorum ? "An election is under way." : "There is no quorum, so no leader can change.");
    }

    public static String fault(String words) {
        return "Fault: " + words + ".";
    }

    /** The faults, and each broker that is not what the controller takes it for. Only the layout's topics are named. */
    public static List<String> trouble(Layout layout) {
        Surroundings around = layout.surroundings();
        List<String> lines = new ArrayList<>();
        around.faults().forEach(fault -> lines.add(fault(fault.words())));
        for (Surroundings.CutOff cut : around.cutOff()) {
            Set<String> claimed = Set.copyOf(cut.stillLeads());
            List<String> shown = layout.partitions().stream()
                    .map(Partition::name)
                    .filter(claimed::contains)
                    .toList();
            lines.add("Broker " + cut.broker() + " is running, but the controller takes it for down."
                    + Phrases.naming(" It still acts as the leader of ", shown, ".")
                            .orElse(""));
        }
        around.deadUnnoticed()
                .forEach(id -> lines.add("Broker " + id + " has stopped, but no controller has noticed."));
        return lines;
    }
}
