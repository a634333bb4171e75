/** The live page: a cluster and its timeline in a browser. */
@NullMarked
package org.partitionlab.live.internal;

import org.jspecify.annotations.NullMarked;
