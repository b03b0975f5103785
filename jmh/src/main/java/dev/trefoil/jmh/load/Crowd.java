package dev.trefoil.jmh.load;

import dev.trefoil.jmh.harness.Case;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.client.Delivery;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.support.figures.Figures;
import dev.trefoil.support.figures.Table;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Many clients at once, each with its own identity and one attempt, against a server that has just
 * started with a 128 MB heap and default limits. The clients are threads of this process.
 */
final class Crowd {
  private static final int MESSAGE_BYTES = 1_000_000;

  private Crowd() {}

  static Table measure(CommandLauncher trefoil, Path scratch, int count, Results results)
      throws IOException, InterruptedException, ExecutionException {
    Mailbox server = Mailbox.openOrCreate(scratch.resolve("server"));
    List<Client> clients = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Mailbox mailbox = Mailbox.openOrCreate(scratch.resolve("client-" + i));
      CommandLauncher.admit(server.home(), mailbox.identity().publicIdentity(), "client-" + i);
      clients.add(new Client(mailbox));
    }
    byte[] content = new byte[MESSAGE_BYTES];
    new Random(1).nextBytes(content);
    List<Long> nanos;
    try (CommandLauncher.Serving serving = trefoil.serve("128m", server.home().folder())) {
      for (Client client : clients) {
        Mailbox mailbox = client.mailbox();
        mailbox.home().peers().pinServer(server.identity().publicIdentity(), serving.address());
        mailbox
            .outbox()
            .queueFile(client.server(), "file", new ByteArrayInputStream(content), -1, p -> {});
      }
      nanos = deliverTogether(clients);
    }
    Case delivery = Case.of(Crowd.class, "receipt").with("clients", count);
    nanos.forEach(time -> results.add(delivery, (double) time));
    return new Table(1, "Clients with 1 MB each", "Receipts", "Stored", "Median", "Slowest")
        .row(
            count,
            nanos.size(),
            server.inbox().list().size(),
            Figures.time(results.get(delivery).median()),
            Figures.time((double) nanos.get(nanos.size() - 1)));
  }

  /** Returns each client's time from the common start to its receipt, sorted. */
  private static List<Long> deliverTogether(List<Client> clients)
      throws InterruptedException, ExecutionException {
    long[] start = new long[1];
    CyclicBarrier gate = new CyclicBarrier(clients.size(), () -> start[0] = System.nanoTime());
    List<Callable<Long>> deliveries = new ArrayList<>();
    for (Client client : clients) {
      deliveries.add(
          () -> {
            gate.await();
            Delivery delivery = client.deliver(Duration.ZERO, event -> {});
            if (!delivery.stillQueued().isEmpty()) {
              throw new IllegalStateException("a client got no receipt: " + delivery.failure());
            }
            return System.nanoTime() - start[0];
          });
    }
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      List<Long> nanos = new ArrayList<>();
      for (Future<Long> delivery : threads.invokeAll(deliveries)) {
        nanos.add(delivery.get());
      }
      Collections.sort(nanos);
      return nanos;
    } finally {
      threads.shutdownNow();
    }
  }
}
