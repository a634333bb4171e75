/** A student's progress, loop and copy of the course. */
@NullMarked
package org.partitionlab.runner.internal.study;

import org.jspecify.annotations.NullMarked;
