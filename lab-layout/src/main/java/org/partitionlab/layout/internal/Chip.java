package org.partitionlab.layout.internal;

import static java.util.stream.Collectors.joining;

import java.util.Set;
import java.util.function.Function;

/** One replica, as every picture draws it. */
public record Chip(int partition, Set<Mark> marks) {

    /** In text, a chip has each mark's signs before and after its name. */
    public enum Mark {
        LEADER(Sign.LEADER),
        FOLLOWER(Sign.FOLLOWER),
        ARRIVED(Sign.ARRIVED),
        GONE(Sign.GONE),
        COPYING(Sign.COPYING),
        LAGGING(Sign.LAGGING),
        OFFLINE(Sign.OFFLINE),
        CLAIMED(Sign.CLAIMED);

        private final Sign sign;

        Mark(Sign sign) {
            this.sign = sign;
        }

        public String meaning() {
            return sign.meaning;
        }

        public String sign() {
            return sign.around("");
        }

        /** What a drawn chip has after its name. Trouble has a sign there as well as a shape. */
        public String drawnSign() {
            return this == LEADER ? "" : sign.after;
        }

        Look look() {
            return sign.look;
        }
    }

    /** Such as {@code +p0*}. */
    public String text() {
        return signs(mark -> mark.sign.before) + "p" + partition + signs(mark -> mark.sign.after);
    }

    String signs(Function<Mark, String> which) {
        return marks.stream().sorted().map(which).collect(joining());
    }
}
