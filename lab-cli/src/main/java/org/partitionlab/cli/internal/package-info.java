/** The commands behind ./lab. The commands and their flags are stable; these classes are not. */
@NullMarked
package org.partitionlab.cli.internal;

import org.jspecify.annotations.NullMarked;
