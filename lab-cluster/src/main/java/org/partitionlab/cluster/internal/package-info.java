/** What the lab's other modules share with the cluster. */
@NullMarked
package org.partitionlab.cluster.internal;

import org.jspecify.annotations.NullMarked;
