/** Marks a class's answers. */
@NullMarked
package org.partitionlab.classroom.internal.marking;

import org.jspecify.annotations.NullMarked;
