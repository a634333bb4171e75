/** The relay that stands in front of every listener of a cluster whose network can fail. */
@NullMarked
package org.partitionlab.cluster.internal.net;

import org.jspecify.annotations.NullMarked;
