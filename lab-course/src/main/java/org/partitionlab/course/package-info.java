/**
 * What an exercise is written with. Students meet {@link org.partitionlab.course.Lab}; authors start at
 * {@link org.partitionlab.course.Exercise}.
 */
@NullMarked
package org.partitionlab.course;

import org.jspecify.annotations.NullMarked;
