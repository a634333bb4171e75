/** Answers whose verdict is known beforehand, and what is wrong if they get another. */
@NullMarked
package org.partitionlab.runner.internal.trial;

import org.jspecify.annotations.NullMarked;
