/** The command that starts the playground. */
@NullMarked
package org.partitionlab.cli.internal.playground;

import org.jspecify.annotations.NullMarked;
