/** The prompt and the commands of {@code ./lab up}. */
@NullMarked
package org.partitionlab.live.internal.prompt;

import org.jspecify.annotations.NullMarked;
