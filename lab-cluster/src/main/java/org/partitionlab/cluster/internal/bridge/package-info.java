/** What the class loaders of all releases share. So nothing here may name a class of Kafka's, or another package. */
@NullMarked
package org.partitionlab.cluster.internal.bridge;

import org.jspecify.annotations.NullMarked;
