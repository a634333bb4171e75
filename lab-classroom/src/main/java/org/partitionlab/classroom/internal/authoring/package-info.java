/** For people who write exercises: a new one, and the course's own check. */
@NullMarked
package org.partitionlab.classroom.internal.authoring;

import org.jspecify.annotations.NullMarked;
