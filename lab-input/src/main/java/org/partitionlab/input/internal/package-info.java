/** Reads the files that people give to the lab's commands. */
@NullMarked
package org.partitionlab.input.internal;

import org.jspecify.annotations.NullMarked;
