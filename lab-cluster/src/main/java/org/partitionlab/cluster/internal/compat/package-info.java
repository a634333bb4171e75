/** Everything that reaches past Kafka's stable API. Internal: it may change in any release. */
@NullMarked
package org.partitionlab.cluster.internal.compat;

import org.jspecify.annotations.NullMarked;
