/** Marks a class's answers. */
@NullMarked
package org.partitionlab.runner.internal.marking;

import org.jspecify.annotations.NullMarked;
