/** Reads a command line, and runs a tool as if it were a process. Internal: it may change in any release. */
@NullMarked
package org.partitionlab.cluster.internal.terminal;

import org.jspecify.annotations.NullMarked;
