/** Real producers and consumers for tasks to run, which count their records. */
@NullMarked
package org.partitionlab.course.clients;

import org.jspecify.annotations.NullMarked;
