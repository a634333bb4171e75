package org.partitionlab.layout.internal;

/** A picture of something that a layout does not hold, in the same shapes. */
public interface Sketch {

    /** For a terminal. */
    String text();

    Svg svg();
}
