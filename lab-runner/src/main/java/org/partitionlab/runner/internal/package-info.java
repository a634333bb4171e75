/** Runs exercises outside Maven. Shared with the lab's other modules; it may change in any release. */
@NullMarked
package org.partitionlab.runner.internal;

import org.jspecify.annotations.NullMarked;
