/** Kafka releases, and the user's own settings for them. */
@NullMarked
package org.partitionlab.versions.internal;

import org.jspecify.annotations.NullMarked;
