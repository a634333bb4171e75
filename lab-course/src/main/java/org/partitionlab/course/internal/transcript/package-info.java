/** Collects what happens in a walkthrough or a task. */
@NullMarked
package org.partitionlab.course.internal.transcript;

import org.jspecify.annotations.NullMarked;
