/** {@code ./lab try}: the course's tasks, answered by a person in bash. */
@NullMarked
package org.partitionlab.runner.internal.byhand;

import org.jspecify.annotations.NullMarked;
