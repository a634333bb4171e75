package org.partitionlab.layout.internal;

/** How each state of a partition is shown: its words, its look in a drawing, and its signs around a name in text. */
enum Sign {
    LEADER("leader", Look.SOLID, "", "*"),
    FOLLOWER("follower", Look.PLAIN, "", ""),
    ARRIVED("new here", Look.RINGED, "+", ""),
    GONE("gone from here", Look.STRUCK, "-", ""),
    COPYING("being copied here", Look.DASHED, ">", ""),
    LAGGING("not in sync", Look.ROUND, "", "!"),
    OFFLINE("offline: it has no leader", Look.HOLLOW, "", "!!"),
    CLAIMED("still acts as the leader", Look.ALARM, "", "?"),
    KEPT("kept all the time", Look.PLAIN, "", ""),
    RETURNED("given up, and got back", Look.ROUND, "", "!");

    final String meaning;
    final Look look;
    final String before;
    final String after;

    Sign(String meaning, Look look, String before, String after) {
        this.meaning = meaning;
        this.look = look;
        this.before = before;
        this.after = after;
    }

    String around(String name) {
        return before + name + after;
    }
}
