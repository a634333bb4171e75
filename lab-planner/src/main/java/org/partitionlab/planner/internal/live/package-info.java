/** Reads and changes a running cluster. */
@NullMarked
package org.partitionlab.planner.internal.live;

import org.jspecify.annotations.NullMarked;
