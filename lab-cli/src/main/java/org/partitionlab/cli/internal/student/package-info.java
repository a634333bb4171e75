/** The student's commands. */
@NullMarked
package org.partitionlab.cli.internal.student;

import org.jspecify.annotations.NullMarked;
