/** Finds what an answer did to the cluster that its task does not allow. */
@NullMarked
package org.partitionlab.course.internal.judge;

import org.jspecify.annotations.NullMarked;
