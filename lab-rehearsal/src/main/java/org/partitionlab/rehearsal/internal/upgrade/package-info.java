/** Rehearses a rolling upgrade from one Kafka release to another. */
@NullMarked
package org.partitionlab.rehearsal.internal.upgrade;

import org.jspecify.annotations.NullMarked;
