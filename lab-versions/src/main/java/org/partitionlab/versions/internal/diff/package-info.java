/** What two Kafka releases define differently. */
@NullMarked
package org.partitionlab.versions.internal.diff;

import org.jspecify.annotations.NullMarked;
