package dev.trefoil.gui.messages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.server.Demo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MessageServiceTest {
  @TempDir Path folder;

  @Test
  void whatIsSentIsQueuedHandedToTheCourierAndFoundAgain() throws IOException {
    Mailbox mailbox = Mailbox.openOrCreate(folder.resolve("client"));
    Peer server =
        mailbox
            .home()
            .peers()
            .pinServer(
                Mailbox.openOrCreate(folder.resolve("server")).identity().publicIdentity(),
                Address.parse("127.0.0.1:1"));
    AtomicInteger calls = new AtomicInteger();
    MessageService service = new MessageService(mailbox, calls::incrementAndGet);

    service.sendText(server, "Café at noon");
    Path report = Files.writeString(folder.resolve("report.pdf"), "figures");
    assertThat(
            service
                .sendFiles(server, List.of(folder.resolve("missing"), report), progress -> {})
                .failures())
        .singleElement()
        .isInstanceOf(NoSuchFileException.class);
    assertThat(calls).hasValue(2);

    assertThat(titles(service, "CAFE\u0301 server")).containsExactly("Café at noon");
    assertThat(titles(service, server.fingerprint().hex().substring(0, 8)))
        .containsExactlyInAnyOrder("Café at noon", "report.pdf");

    service.retry(mailbox.outbox().list());
    assertThat(calls).hasValue(3);

    Queued file = mailbox.outbox().list().get(1);
    service.ledger().setMoving(server.fingerprint(), true, file.id(), true);
    assertThat(states(service)).containsExactly("Sending", "Queued");
    assertThat(service.cancel(server.fingerprint(), true, file.id())).isTrue();
    mailbox.home().peers().revoke(server.fingerprint());
    assertThat(states(service)).containsExactly("Undeliverable");
  }

  @Test
  void aDamagedMessageHoldsUpNoOther() throws IOException {
    try (Demo demo = Demo.start()) {
      demo.client().sendText("one", event -> {});
      demo.client().sendText("two", event -> {});
      Mailbox mailbox = demo.server().mailbox();
      List<InboxEntry> entries = mailbox.inbox().list();
      InboxEntry first = entries.get(0);
      Files.delete(mailbox.home().folder().resolve("inbox/" + first.sender() + "/" + first.id()));
      MessageService service = new MessageService(mailbox, OutboxSender.NONE);
      MessageService.Partial<Path> saved = service.export(entries, folder, progress -> {});
      assertThat(saved.done().get(0)).hasContent("two");
      assertThat(saved.failures().get(0)).hasMessageContaining("is missing");
      assertThat(service.verify(entries, progress -> {}).done()).hasSize(1);
    }
  }

  private static List<String> states(MessageService service) throws IOException {
    return service.ledger().load(new Ledger.Query(MessageItem.Folder.SENT, "")).items().stream()
        .map(item -> MessageView.state(item).text())
        .toList();
  }

  private static List<String> titles(MessageService service, String words) throws IOException {
    return service.ledger().load(new Ledger.Query(MessageItem.Folder.SENT, words)).items().stream()
        .map(MessageItem::title)
        .toList();
  }
}
