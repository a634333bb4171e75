/** The prompt and the commands of {@code ./lab up}. */
@NullMarked
package org.partitionlab.playground.internal;

import org.jspecify.annotations.NullMarked;
