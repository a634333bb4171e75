/** {@code ./lab survive}: the faults that a user's program is put through, and the report of that. */
@NullMarked
package org.partitionlab.rehearsal.internal.survive;

import org.jspecify.annotations.NullMarked;
