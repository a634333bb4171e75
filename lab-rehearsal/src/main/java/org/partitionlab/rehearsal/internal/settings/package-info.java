/** The user's own settings: how they are read, which of them a lab's node can have, and what releases say to them. */
@NullMarked
package org.partitionlab.rehearsal.internal.settings;

import org.jspecify.annotations.NullMarked;
