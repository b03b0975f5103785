package dev.trefoil.messaging.mailbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.HomeDisk;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuotaTest {
  private static final long MEGA = 1 << 20;
  private static final long RESERVE = 8 * MEGA;
  private static final Fingerprint ALICE = new Fingerprint("a".repeat(64));
  private static final Fingerprint BOB = new Fingerprint("b".repeat(64));

  @TempDir Path home;
  private long free = RESERVE + 100 * MEGA;
  private Mailbox mailbox;
  private Quota quota;

  @BeforeEach
  void open() throws IOException {
    HomeDisk disk =
        new HomeDisk() {
          @Override
          public long freeSpace(Path folder) {
            return free;
          }
        };
    mailbox = Mailbox.unlock(Home.openOrCreate(home, new char[0], "P-256", disk), new char[0]);
    quota = mailbox.intake().quota();
  }

  private Quota.Reservation claim(Fingerprint peer, long megabytes) throws IOException {
    return quota.claim(peer, megabytes * MEGA, Long.MAX_VALUE);
  }

  @Test
  void bytesArePromisedOnceUntilTheyAreWrittenOrGivenBack() throws IOException {
    try (Quota.Reservation first = claim(ALICE, 60)) {
      assertThatThrownBy(() -> claim(BOB, 60)).hasMessageContaining("disk is too full");
      OutputStream draft = first.spending(OutputStream.nullOutputStream());
      draft.write(new byte[(int) (10 * MEGA)]);
      free -= 10 * MEGA;
      claim(BOB, 39).close();
      assertThatThrownBy(() -> claim(BOB, 40)).hasMessageContaining("disk is too full");
    }
    claim(BOB, 89).close();
  }

  @Test
  void anUploadStopsAtTheReserveWhenSomethingElseFillsTheDisk() throws IOException {
    try (Quota.Reservation space = claim(ALICE, 60)) {
      free = RESERVE - 1;
      assertThatThrownBy(
              () -> space.spending(OutputStream.nullOutputStream()).write(new byte[(int) MEGA]))
          .isInstanceOf(Refusal.class);
    }
  }

  @Test
  void aLargeReplyLeavesTheReserveAndASmallTextStillGoes() throws IOException {
    Peer peer =
        mailbox
            .home()
            .peers()
            .pinServer(Identity.generate("P-256").publicIdentity(), Address.parse("host"));
    free = RESERVE - 1;
    InputStream large = new ByteArrayInputStream(new byte[(int) (2 * MEGA)]);
    assertThatThrownBy(() -> mailbox.outbox().queueFile(peer, "large", large, -1, p -> {}))
        .hasMessageContainingAll(home.toString(), "too full");
    mailbox.outbox().queueText(peer, "small");
    assertThat(mailbox.outbox().list()).map(Queued::title).containsExactly("small");
  }

  /** A file that grows in place leaves its folder's time alone, so only a new count can see it. */
  @Test
  void aRefusalCountsAgainOnlyIfTheFolderHasChanged() throws IOException {
    Path folder = Files.createDirectories(home.resolve("inbox/" + ALICE));
    Path file = Files.write(folder.resolve("0".repeat(32)), new byte[10_000]);
    Files.setLastModifiedTime(folder, FileTime.fromMillis(1000));
    ThrowingCallable offer = () -> quota.claim(ALICE, 10_000, 15_000).close();
    assertThatThrownBy(offer).hasMessageContaining("yours take 10.0 kB");
    Files.write(file, new byte[12_000]);
    assertThatThrownBy(offer).hasMessageContaining("yours take 10.0 kB");
    Files.delete(file);
    assertThatCode(offer).doesNotThrowAnyException();
  }
}
