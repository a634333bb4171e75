/** Reassignment plans, and what can be said about them. Used through ./lab; it may change in any release. */
@NullMarked
package org.partitionlab.planner.internal;

import org.jspecify.annotations.NullMarked;
