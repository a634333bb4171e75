/** Renders a run for the console. */
@NullMarked
package org.partitionlab.course.internal.console;

import org.jspecify.annotations.NullMarked;
