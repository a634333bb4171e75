/** The zip in which a student hands in all their work. */
@NullMarked
package org.partitionlab.classroom.internal.handin;

import org.jspecify.annotations.NullMarked;
