/** What all rehearsals share: a cluster that no signal leaves behind, numbered stages, and the report's parts. */
@NullMarked
package org.partitionlab.rehearsal.internal.run;

import org.jspecify.annotations.NullMarked;
