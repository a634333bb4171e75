package org.partitionlab.layout;

import java.util.List;
import java.util.OptionalInt;

/**
 * What a {@link Layout} knows besides brokers and partitions. Each list is empty in a plain, healthy cluster.
 *
 * @param disks those of each broker that has more than one
 * @param controllers all of them, unless there is only one, which runs and which no fault names
 * @param quorum whether a majority of the controllers run and reach each other
 * @param faults those of the network
 * @param cutOff the brokers that run, although the controller takes them for down
 * @param deadUnnoticed the brokers that stopped while there was no quorum, and still count as live
 */
public record Surroundings(
        List<Disk> disks,
        List<Controller> controllers,
        boolean quorum,
        List<NetworkFault> faults,
        List<CutOff> cutOff,
        List<Integer> deadUnnoticed) {

    /** Those of a plain, healthy cluster. */
    public static final Surroundings NONE =
            new Surroundings(List.of(), List.of(), true, List.of(), List.of(), List.of());

    /**
     * One fault of the network.
     *
     * @param words what it is, such as "the link between 1 and 2 is cut"
     * @param nodes the brokers and controllers that it names
     */
    public record NetworkFault(String words, List<Integer> nodes) {
        public NetworkFault {
            nodes = List.copyOf(nodes);
        }
    }

    /**
     * A broker that runs, and that the controller does not hear.
     *
     * @param broker its id
     * @param stillLeads the names of the partitions that it has lost, and still acts as the leader of
     */
    public record CutOff(int broker, List<String> stillLeads) {
        public CutOff {
            stillLeads = List.copyOf(stillLeads);
        }
    }

    public Surroundings {
        disks = List.copyOf(disks);
        controllers = List.copyOf(controllers);
        faults = List.copyOf(faults);
        cutOff = List.copyOf(cutOff);
        deadUnnoticed = List.copyOf(deadUnnoticed);
    }

    /** The same, with these disks. */
    public Surroundings withDisks(List<Disk> others) {
        return new Surroundings(others, controllers, quorum, faults, cutOff, deadUnnoticed);
    }

    /** Whether a fault of the network names this broker or controller. */
    public boolean hasFaultAt(int node) {
        return faults.stream().anyMatch(fault -> fault.nodes().contains(node));
    }

    /** The active controller's id. Empty during an election, with no quorum, and if no controllers are listed. */
    public OptionalInt activeController() {
        return controllers.stream()
                .filter(controller -> controller.role() == Controller.Role.ACTIVE)
                .mapToInt(Controller::id)
                .findFirst();
    }
}
