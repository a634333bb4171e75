/** The planner's commands. */
@NullMarked
package org.partitionlab.cli.internal.planner;

import org.jspecify.annotations.NullMarked;
