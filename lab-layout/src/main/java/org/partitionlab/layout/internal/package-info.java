/** Small things that all of the lab's modules share. Internal: they may change in any release. */
@NullMarked
package org.partitionlab.layout.internal;

import org.jspecify.annotations.NullMarked;
