/** The clusters that tasks run on, and plain clients for them. */
@NullMarked
package org.partitionlab.course.internal.clusters;

import org.jspecify.annotations.NullMarked;
