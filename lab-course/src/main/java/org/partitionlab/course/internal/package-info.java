/** What the runner and the JUnit extension agree on. */
@NullMarked
package org.partitionlab.course.internal;

import org.jspecify.annotations.NullMarked;
