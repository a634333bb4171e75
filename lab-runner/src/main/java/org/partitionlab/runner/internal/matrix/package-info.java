/** Runs the course on several Kafka releases, and compares what it observes. It may change in any release. */
@NullMarked
package org.partitionlab.runner.internal.matrix;

import org.jspecify.annotations.NullMarked;
