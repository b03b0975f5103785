package dev.trefoil.gui.client;

import dev.trefoil.gui.messages.OutboxSender;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.client.Watch;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.support.Daemons;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Connects and disconnects a client without ever blocking the caller. It knows no Swing. */
final class Connection implements OutboxSender, Closeable {
  private final Client client;
  private final Consumer<Event> events;
  private final ExecutorService control =
      Executors.newSingleThreadExecutor(work -> Daemons.create("trefoil-control", work));
  private final AtomicBoolean nudged = new AtomicBoolean();
  private @Nullable Watch watch;
  private @Nullable Thread delivery;

  Connection(Client client, Consumer<Event> events) {
    this.client = client;
    this.events = events;
  }

  /** Stays connected to the pinned server from now on, dropping any earlier connection. */
  void connect() {
    control.execute(
        () -> {
          stop();
          watch = client.watch(events);
        });
  }

  void disconnect() {
    control.execute(this::stop);
  }

  /** Sends the outbox now, if connected. The watch would find it too, but seconds later. */
  @Override
  public void deliverNow() {
    control.execute(
        () -> {
          nudged.set(true);
          if (watch != null && (delivery == null || !delivery.isAlive())) {
            delivery = Daemons.create("trefoil-deliver", this::deliver);
            delivery.start();
          }
        });
  }

  private void deliver() {
    try {
      while (nudged.getAndSet(false)) {
        client.deliver(Duration.ZERO, events);
      }
    } catch (IOException | CancellationException leftToTheWatch) {
      nudged.set(false);
    }
  }

  private void stop() {
    if (delivery != null) {
      delivery.interrupt();
      Daemons.join(delivery);
    }
    if (watch != null) {
      watch.close();
      watch = null;
    }
  }

  @Override
  public void close() {
    CompletableFuture.runAsync(this::stop, control).join();
    control.shutdown();
  }
}
