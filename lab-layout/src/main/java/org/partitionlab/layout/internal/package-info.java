/** Draws a layout as SVG. */
@NullMarked
package org.partitionlab.layout.internal;

import org.jspecify.annotations.NullMarked;
