/** What two Kafka releases define differently. */
@NullMarked
package org.partitionlab.rehearsal.internal.diff;

import org.jspecify.annotations.NullMarked;
