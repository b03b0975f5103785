package dev.trefoil.system.messaging;

import static dev.trefoil.system.messaging.Invocation.trefoil;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.messaging.mailbox.InboxEntry;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A folder travels as one zip. */
class FoldersTest {
  @TempDir Path folder;

  private ZipFile arrived(Rig rig, String name) throws IOException {
    assertThat(rig.inbox()).map(InboxEntry::title).containsExactly(name);
    return new ZipFile(
        rig.mailbox.inbox().export(rig.inbox().get(0), folder.resolve("out"), p -> {}).toFile());
  }

  @Test
  void nothingOutsideItAndNoHomeIsPacked() throws IOException {
    Path work = Files.createDirectories(folder.resolve("work/sub/empty")).getParent().getParent();
    Files.writeString(work.resolve("sub/a b.txt"), "inside");
    Files.createSymbolicLink(work.resolve("near"), Path.of("sub/a b.txt"));
    Files.createSymbolicLink(
        work.resolve("far"), Files.writeString(folder.resolve("secret"), "outside"));
    Files.createSymbolicLink(work.resolve("up"), folder);
    Files.createSymbolicLink(work.resolve("broken"), Path.of("nowhere"));
    Files.createSymbolicLink(work.resolve("keys"), Path.of("alice/identity"));
    Path home = work.resolve("alice");
    try (Rig rig = new Rig(folder)) {
      trefoil("pair", "--home", home, rig.server.invite().toLine()).ok();
      trefoil("send", "--home", home, home).fails(2, "own home");
      Invocation send = trefoil("send", "--home", home, work.resolve("sub/.."));
      send.ok();
      assertThat(send.err().lines().filter(line -> line.startsWith("Left out: ")))
          .map(line -> line.split(" ")[2])
          .containsExactlyInAnyOrder(
              "work/far", "work/up", "work/broken", "work/keys", "work/alice");
      Map<String, String> packed = new HashMap<>();
      try (ZipFile zip = arrived(rig, "work.zip")) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          packed.put(entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
        }
      }
      assertThat(packed)
          .isEqualTo(
              Map.of(
                  "work/",
                  "",
                  "work/sub/",
                  "",
                  "work/sub/empty/",
                  "",
                  "work/sub/a b.txt",
                  "inside",
                  "work/near",
                  "inside"));
    }
  }

  @Test
  void itMayBeLargerThanTheHeap() throws Exception {
    Path big = Files.createDirectory(folder.resolve("big"));
    try (RandomAccessFile sparse = new RandomAccessFile(big.resolve("zeros").toFile(), "rw")) {
      sparse.setLength(100_000_000);
    }
    try (Rig rig = new Rig(folder);
        Processes processes = new Processes(folder)) {
      rig.paired("alice");
      Processes.Running send = processes.start("send", "--home", folder.resolve("alice"), big);
      assertThat(send.exit()).as(send.output()).isZero();
      try (ZipFile zip = arrived(rig, "big.zip")) {
        assertThat(zip.getEntry("big/zeros").getSize()).isEqualTo(100_000_000);
      }
    }
  }
}
