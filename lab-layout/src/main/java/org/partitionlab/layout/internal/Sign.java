package org.partitionlab.layout.internal;

/** How one state of a partition is shown: its words, its look in a drawing, and its signs around a name in text. */
record Sign(String meaning, Look look, String before, String after) {
    static final Sign ARRIVED = new Sign("new here", Look.RINGED, "+", "");
    static final Sign GONE = new Sign("gone from here", Look.STRUCK, "-", "");

    String around(String name) {
        return before + name + after;
    }
}
