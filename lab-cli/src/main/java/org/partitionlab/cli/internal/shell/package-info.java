/** The commands that open a shell on a cluster. */
@NullMarked
package org.partitionlab.cli.internal.shell;

import org.jspecify.annotations.NullMarked;
