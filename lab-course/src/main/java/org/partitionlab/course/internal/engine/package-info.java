/** Runs a walkthrough or a task, whoever answers it, and gives the verdict. It knows nothing of JUnit. */
@NullMarked
package org.partitionlab.course.internal.engine;

import org.jspecify.annotations.NullMarked;
