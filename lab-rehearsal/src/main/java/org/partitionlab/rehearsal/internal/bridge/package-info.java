/** The types that a release's class loader shares with the lab. They use only the JDK's types, and each other. */
@NullMarked
package org.partitionlab.rehearsal.internal.bridge;

import org.jspecify.annotations.NullMarked;
