package org.partitionlab.layout.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.Phrases;

/**
 * One broker, as every picture heads it.
 *
 * @param rack empty if it has none
 * @param faulty whether a fault of the network names it
 * @param lanes its disks; one without a name if it has only one
 */
public record Column(int id, String rack, State state, boolean faulty, int held, int led, List<Lane> lanes) {

    public enum State {
        RUNNING(""),
        DOWN("down"),
        CUT_OFF("cut off"),
        DEAD("dead, unnoticed"),
        ABSENT("not in cluster");

        private final String words;

        State(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    /**
     * A disk, or the place of the replicas whose disk is not known.
     *
     * @param path empty for that place
     * @param bytes null if they are not known
     */
    public record Lane(String path, String name, @Nullable Long bytes, boolean failed) {

        public String label() {
            return name + (failed ? " (failed)" : bytes == null ? "" : " " + Phrases.bytes(bytes));
        }
    }

    public String rackLabel() {
        return rack.isEmpty() ? "no rack" : "rack " + rack;
    }
}
