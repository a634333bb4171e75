/** Sets a checked plan beside the best one that the solver finds. */
@NullMarked
package org.partitionlab.planner.internal.lint;

import org.jspecify.annotations.NullMarked;
