/** Gets a class ready: the student's copy, what it needs offline, and the check of a machine. */
@NullMarked
package org.partitionlab.classroom.internal.setup;

import org.jspecify.annotations.NullMarked;
