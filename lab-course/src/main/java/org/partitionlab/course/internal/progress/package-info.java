/** How far a student is with an exercise or a drill: {@code .progress.json}. */
@NullMarked
package org.partitionlab.course.internal.progress;

import org.jspecify.annotations.NullMarked;
