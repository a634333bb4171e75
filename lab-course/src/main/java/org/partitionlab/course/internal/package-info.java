/** The course as data, and the record of a run. Shared with the lab's other modules; it may change in any release. */
@NullMarked
package org.partitionlab.course.internal;

import org.jspecify.annotations.NullMarked;
