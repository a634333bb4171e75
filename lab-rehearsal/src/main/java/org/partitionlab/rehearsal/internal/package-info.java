/** Kafka releases, and the user's own settings for them. */
@NullMarked
package org.partitionlab.rehearsal.internal;

import org.jspecify.annotations.NullMarked;
