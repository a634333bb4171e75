/** What every command is given. */
@NullMarked
package org.partitionlab.cli.internal.common;

import org.jspecify.annotations.NullMarked;
