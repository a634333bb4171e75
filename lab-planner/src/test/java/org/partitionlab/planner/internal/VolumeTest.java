package org.partitionlab.planner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.Room;
import org.partitionlab.planner.internal.model.Storage;

/** Kafka reports each directory's whole volume, and does not say which share one. Figures are in GB. */
class VolumeTest {
    private static final long GB = 1_000_000_000;

    private static Disk disk(int broker, String path, String host, long kafka, long total, long usable) {
        return new Disk(
                new Disk.Id(broker, path),
                true,
                false,
                Map.of(new TopicPartition("t" + path.length(), broker), kafka * GB),
                Map.of(),
                new Disk.Space(host, total * GB, usable * GB));
    }

    private static List<Long> room(Disk... disks) {
        Room room = new Room(
                ClusterState.of(List.of(), List.of()).withStorage(new Storage(List.of(disks), FillLimit.DEFAULT)));
        room.add(disks[0].id(), GB);
        return Stream.of(disks).map(disk -> room.on(disk.id()) / GB).toList();
    }

    @Test
    void aDiskOfItsOwnCountsWhatElseIsOnIt() {
        assertThat(room(disk(1, "/a", "one", 400, 1000, 300), disk(2, "/a", "two", 400, 1000, 300)))
                .containsExactly(199L, 200L);
    }

    @Test
    void brokersOnAFullLaptopShareWhatIsFree() {
        assertThat(room(disk(1, "/a", "localhost", 0, 500, 10), disk(2, "/b", "localhost", 0, 500, 10)))
                .containsExactly(8L, 8L);
    }

    @Test
    void twoFoldersOnOneVolumeAreNotCountedTwice() {
        assertThat(room(disk(1, "/a", "one", 400, 1000, 200), disk(1, "/bb", "one", 400, 1000, 200)))
                .containsExactly(99L, 99L);
    }

    @Test
    void twoDisksThatAreEquallyFullOrBothNewAreTwo() {
        assertThat(room(disk(1, "/a", "one", 400, 1000, 600), disk(1, "/bb", "one", 400, 1000, 600)))
                .containsExactly(499L, 500L);
        assertThat(room(disk(1, "/a", "one", 0, 1000, 950), disk(1, "/bb", "one", 0, 1000, 950)))
                .containsExactly(849L, 850L);
    }
}
