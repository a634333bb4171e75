/** The list of enrolled students, and whose work is whose. */
@NullMarked
package org.partitionlab.classroom.internal.roster;

import org.jspecify.annotations.NullMarked;
