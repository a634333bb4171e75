/** What runs inside a release's class loader, against that release's classes. */
@NullMarked
package org.partitionlab.rehearsal.internal.inside;

import org.jspecify.annotations.NullMarked;
