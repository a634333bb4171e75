/** Runs the course on several Kafka releases, and compares. */
@NullMarked
package org.partitionlab.matrix.internal;

import org.jspecify.annotations.NullMarked;
