/** The commands that compare Kafka releases. */
@NullMarked
package org.partitionlab.cli.internal.versions;

import org.jspecify.annotations.NullMarked;
