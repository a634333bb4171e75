/** Runs the course on several Kafka releases, and compares. */
@NullMarked
package org.partitionlab.versions.internal.matrix;

import org.jspecify.annotations.NullMarked;
