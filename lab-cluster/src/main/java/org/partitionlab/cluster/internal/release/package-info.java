/** Kafka releases other than the class path's: fetching their jars, and loading them beside each other. */
@NullMarked
package org.partitionlab.cluster.internal.release;

import org.jspecify.annotations.NullMarked;
