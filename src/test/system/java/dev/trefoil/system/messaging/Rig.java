package dev.trefoil.system.messaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.fail;

import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.mailbox.InboxEntry;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.server.Limits;
import dev.trefoil.messaging.server.Server;
import dev.trefoil.messaging.server.ServerOptions;
import dev.trefoil.messaging.transfer.Event;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** A server on loopback in the test's own process, with a record of its events. */
final class Rig implements AutoCloseable {
  static final Consumer<Event> QUIET = event -> {};

  final Path folder;
  final Mailbox mailbox;
  final List<Event> events = new CopyOnWriteArrayList<>();
  Server server;

  Rig(Path folder) throws IOException {
    this(folder, Limits.DEFAULT);
  }

  Rig(Path folder, Limits limits) throws IOException {
    this(folder, Mailbox.openOrCreate(folder.resolve("server")), limits);
  }

  Rig(Path folder, Mailbox mailbox, Limits limits) throws IOException {
    this.folder = folder;
    this.mailbox = mailbox;
    server =
        Server.start(mailbox, ServerOptions.DEFAULT.withPort(0).withLimits(limits), events::add);
  }

  Client stranger(String name) throws IOException {
    return new Client(Mailbox.openOrCreate(folder.resolve(name)));
  }

  Client paired(String name) throws IOException {
    Client client = stranger(name);
    client.pair(server.invite(), name);
    return client;
  }

  Peer peer(String name) throws IOException {
    return mailbox.home().peers().find(name);
  }

  List<InboxEntry> inbox() throws IOException {
    return mailbox.inbox().list();
  }

  <E extends Event> List<E> events(Class<E> type) {
    return events.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Starts again from what is on disk, on the given port. */
  void restart(int port) throws IOException {
    server.close();
    Mailbox reopened = Mailbox.openOrCreate(mailbox.home().folder());
    server = Server.start(reopened, ServerOptions.DEFAULT.withPort(port), events::add);
  }

  @Override
  public void close() throws IOException {
    server.close();
  }

  static byte[] noise(int length) {
    byte[] bytes = new byte[length];
    new Random(length).nextBytes(bytes);
    return bytes;
  }

  static byte[] content(Mailbox mailbox, InboxEntry entry) throws IOException {
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    mailbox.inbox().open(entry, content, progress -> {});
    return content.toByteArray();
  }

  static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  /** Returns the start of the one body that a home has partly taken in. */
  static Optional<Path> partialIn(Path home) throws IOException {
    for (String sender : Store.names(home.resolve("partial"))) {
      Path folder = home.resolve("partial/" + sender);
      for (String name : Store.names(folder)) {
        if (!name.contains(".")) {
          return Optional.of(folder.resolve(name));
        }
      }
    }
    return Optional.empty();
  }

  /** Waits until a home has kept so many bytes, as it soon has behind a slow link. */
  static void awaitKept(Path home, long bytes) {
    assertThatCode(
            () ->
                await(
                    "the recipient has caught up",
                    () ->
                        partialIn(home)
                            .filter(file -> file.toFile().length() >= bytes)
                            .isPresent()))
        .doesNotThrowAnyException();
  }

  static Path copy(Path from, Path to) throws IOException {
    for (Path file : filesIn(from)) {
      Path copy = to.resolve(from.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy);
    }
    return to;
  }

  static void assertRefused(Refusal.Reason reason, String words, ThrowingCallable call) {
    Refusal refusal = catchThrowableOfType(Refusal.class, call);
    assertThat(refusal).isNotNull().hasMessageContaining(words);
    assertThat(refusal.reason()).isEqualTo(reason);
  }

  static void await(String what, Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + 90_000_000_000L;
    while (!condition.call()) {
      if (System.nanoTime() - deadline > 0) {
        fail("waited in vain until " + what);
      }
      Thread.sleep(10);
    }
  }
}
