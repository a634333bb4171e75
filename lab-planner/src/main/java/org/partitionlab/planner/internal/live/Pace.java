package org.partitionlab.planner.internal.live;

import java.time.Duration;
import java.util.OptionalLong;

/**
 * How fast an apply goes.
 *
 * @param throttle bytes a second for each broker; empty for no limit
 * @param mostMoves how many moves one broker may have a part in at once
 * @param patience how long a move may make no headway
 */
public record Pace(OptionalLong throttle, int mostMoves, Duration patience) {}
