/**
 * Tests the judge by machine: two batteries of acts, harmful and harmless, which are added to a solution. Each act is
 * written once, both as what it does to a real cluster and as what that does to the evidence.
 */
@NullMarked
package org.partitionlab.course.internal.battery;

import org.jspecify.annotations.NullMarked;
