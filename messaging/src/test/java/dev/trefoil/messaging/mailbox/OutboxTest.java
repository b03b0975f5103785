package dev.trefoil.messaging.mailbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.PublicIdentity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutboxTest {
  @Test
  void aDamagedNoteDoesNotHideItsMessage(@TempDir Path home) throws IOException {
    Mailbox mailbox = Mailbox.openOrCreate(home);
    PublicIdentity server = Identity.generate(Identity.DEFAULT_CURVE).publicIdentity();
    Outbox outbox = mailbox.outbox();
    Queued queued =
        outbox.queueText(mailbox.home().peers().pinServer(server, Address.parse("host")), "hi");
    outbox.setAside(queued, "too large");
    Files.write(home.resolve("outbox/" + server + "/" + queued.id() + ".refused"), new byte[2]);
    assertThat(outbox.dueFor(server.fingerprint())).isEmpty();
    assertThat(outbox.pick(queued.id()).single().refusal().orElseThrow())
        .contains("cannot be read");
    outbox.retry(queued);
    assertThat(outbox.dueFor(server.fingerprint())).hasSize(1);
  }
}
