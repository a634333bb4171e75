package org.partitionlab.support.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskSpaceTest {

    /** Ends while several threads ask again and again whether a folder's disk is full. */
    static final class Asker {
        private Asker() {}

        public static void main(String[] args) throws InterruptedException {
            CountDownLatch asked = new CountDownLatch(100);
            for (int thread = 0; thread < 4; thread++) {
                new Thread(() -> {
                            while (DiskSpace.full(Path.of(args[0])).isEmpty()) {
                                asked.countDown();
                            }
                        })
                        .start();
            }
            asked.await();
            System.exit(0);
        }
    }

    @Test
    void aJvmThatEndsDuringACheckLeavesNoFile(@TempDir Path folder) throws Exception {
        List<String> command = JavaCommand.with(JavaCommand.ownClassPath());
        command.addAll(List.of(Asker.class.getName(), folder.toString()));

        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();

        assertThat(folder).isEmptyDirectory();
    }
}
