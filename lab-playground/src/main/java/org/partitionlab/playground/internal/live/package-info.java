/** The live page: a cluster and its timeline in a browser. */
@NullMarked
package org.partitionlab.playground.internal.live;

import org.jspecify.annotations.NullMarked;
