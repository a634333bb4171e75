/** The drills, and what they are written with. Each drill is compiled with the folder {@code shared}. */
@NullMarked
package org.partitionlab.drills;

import org.jspecify.annotations.NullMarked;
