/** Reads states and plans from text, as people paste it. */
@NullMarked
package org.partitionlab.planner.internal.read;

import org.jspecify.annotations.NullMarked;
