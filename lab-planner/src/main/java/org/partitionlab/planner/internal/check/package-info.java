/** Finds the faults of a cluster or a plan. It needs no solver. */
@NullMarked
package org.partitionlab.planner.internal.check;

import org.jspecify.annotations.NullMarked;
