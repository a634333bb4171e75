/** The record of a run: {@code run.json}. */
@NullMarked
package org.partitionlab.course.internal.record;

import org.jspecify.annotations.NullMarked;
