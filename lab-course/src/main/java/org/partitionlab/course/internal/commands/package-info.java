/** The commands that the course adds to the shell. */
@NullMarked
package org.partitionlab.course.internal.commands;

import org.jspecify.annotations.NullMarked;
