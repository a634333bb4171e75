/** Helpers that know nothing of Kafka or of the course. */
@NullMarked
package org.partitionlab.support.internal;

import org.jspecify.annotations.NullMarked;
