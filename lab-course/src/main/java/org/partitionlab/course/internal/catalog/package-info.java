/** Finds the course's exercises, and reads their lessons. */
@NullMarked
package org.partitionlab.course.internal.catalog;

import org.jspecify.annotations.NullMarked;
