/** Plans and cluster states, as values and as files. */
@NullMarked
package org.partitionlab.planner.internal.model;

import org.jspecify.annotations.NullMarked;
