/** Confines a worker with bubblewrap, and watches its limits from outside. */
@NullMarked
package org.partitionlab.runner.internal.sandbox;

import org.jspecify.annotations.NullMarked;
