package org.partitionlab.layout.internal;

import static java.util.stream.Collectors.joining;

import java.util.Set;
import java.util.function.Function;

/** One replica, as every picture draws it. */
public record Chip(int partition, Set<Mark> marks) {

    /** In text, a chip has each mark's signs before and after its name. */
    public enum Mark {
        LEADER("leader", Look.SOLID, "", "*"),
        FOLLOWER("follower", Look.PLAIN, "", ""),
        ARRIVED("new here", Look.RINGED, "+", ""),
        GONE("gone from here", Look.STRUCK, "-", ""),
        COPYING("being copied here", Look.DASHED, ">", ""),
        LAGGING("not in sync", Look.ROUND, "", "!"),
        CLAIMED("still acts as the leader", Look.ALARM, "", "?");

        private final String meaning;
        private final Look look;
        private final String before;
        private final String after;

        Mark(String meaning, Look look, String before, String after) {
            this.meaning = meaning;
            this.look = look;
            this.before = before;
            this.after = after;
        }

        public String meaning() {
            return meaning;
        }

        public String sign() {
            return before + after;
        }

        /** What a drawn chip has after its name. Trouble has a sign there as well as a shape. */
        public String drawnSign() {
            return this == LEADER ? "" : after;
        }

        Look look() {
            return look;
        }
    }

    /** Such as {@code +p0*}. */
    public String text() {
        return signs(mark -> mark.before) + "p" + partition + signs(mark -> mark.after);
    }

    String signs(Function<Mark, String> which) {
        return marks.stream().sorted().map(which).collect(joining());
    }
}
