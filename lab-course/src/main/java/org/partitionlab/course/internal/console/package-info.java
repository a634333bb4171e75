/** Renders a run for the console, and keeps Kafka's log off it. */
@NullMarked
package org.partitionlab.course.internal.console;

import org.jspecify.annotations.NullMarked;
