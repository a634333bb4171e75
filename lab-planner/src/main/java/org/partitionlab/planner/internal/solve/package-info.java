/** Finds the optimal plan. */
@NullMarked
package org.partitionlab.planner.internal.solve;

import org.jspecify.annotations.NullMarked;
