// Route: Has the Admin API describe the group.
package org.partitionlab.exercises.offsets;

import java.util.List;
import org.partitionlab.course.Lab;

final class Answers {

    static int coordinatorOf(Lab lab, String group) throws Exception {
        return lab.admin()
                .describeConsumerGroups(List.of(group))
                .all()
                .get()
                .get(group)
                .coordinator()
                .id();
    }
}
