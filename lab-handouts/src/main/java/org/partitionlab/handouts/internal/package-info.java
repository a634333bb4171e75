/** Makes handouts from lessons and real runs. Used through ./lab; it may change in any release. */
@NullMarked
package org.partitionlab.handouts.internal;

import org.jspecify.annotations.NullMarked;
