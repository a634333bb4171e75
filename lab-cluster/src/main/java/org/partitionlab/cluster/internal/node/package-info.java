/** What running one Kafka node in this JVM takes, on the release that this package was loaded with. */
@NullMarked
package org.partitionlab.cluster.internal.node;

import org.jspecify.annotations.NullMarked;
