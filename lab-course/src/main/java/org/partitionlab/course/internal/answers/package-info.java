/** Who answers a task (a Java method, a bash function or a person), and what an answer acts through. */
@NullMarked
package org.partitionlab.course.internal.answers;

import org.jspecify.annotations.NullMarked;
