/** Real bash on a lab cluster. Each of the lab's commands is a launcher on its PATH, which calls this JVM. */
@NullMarked
package org.partitionlab.shell.internal;

import org.jspecify.annotations.NullMarked;
