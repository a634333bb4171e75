/** The page from which a plan is approved. */
@NullMarked
package org.partitionlab.planner.internal.page;

import org.jspecify.annotations.NullMarked;
