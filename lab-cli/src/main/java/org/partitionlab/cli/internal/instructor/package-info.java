/** The instructor's commands. */
@NullMarked
package org.partitionlab.cli.internal.instructor;

import org.jspecify.annotations.NullMarked;
