/** Runs the user's own program on a cluster, and judges what it does with its records. */
@NullMarked
package org.partitionlab.rehearsal.internal.program;

import org.jspecify.annotations.NullMarked;
