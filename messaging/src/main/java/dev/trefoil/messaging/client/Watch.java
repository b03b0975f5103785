package dev.trefoil.messaging.client;

import dev.trefoil.messaging.home.LockFile;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.support.Daemons;
import dev.trefoil.support.Failures;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * A background thread that stays connected: it takes in replies as they come, sends what is queued,
 * and reconnects with back-off. It reports Opened, Closed, Retrying and GaveUp besides transfers.
 */
public final class Watch implements AutoCloseable {
  /** How long one fetch waits, and so how soon the watch notices newly queued messages. */
  private static final Duration WAIT = Duration.ofSeconds(2);

  private final Client client;
  private final Consumer<Event> events;
  private final Thread thread = Daemons.create("trefoil-watch", this::run);
  private final Backoff reconnects = new Backoff();
  private final Backoff offers = new Backoff();
  private long nextOffer = System.nanoTime();
  private volatile Optional<String> ending = Optional.empty();

  private Watch(Client client, Consumer<Event> events) {
    this.client = client;
    this.events = events;
  }

  static Watch start(Client client, Consumer<Event> events) {
    Watch watch = new Watch(client, events);
    watch.thread.start();
    return watch;
  }

  private void run() {
    try {
      while (true) {
        IOException failure = stayConnected();
        if (!Backoff.mayPass(failure)) {
          giveUp(Failures.explain(failure));
          return;
        }
        Duration pause = reconnects.next();
        events.accept(new Event.Retrying(Failures.explain(failure), pause));
        Backoff.sleep(pause);
      }
    } catch (CancellationException closed) {
      Thread.currentThread().interrupt();
    } catch (RuntimeException | Error fault) {
      giveUp("the watch stopped on an internal error: " + fault);
    }
  }

  private void giveUp(String why) {
    ending = Optional.of(why);
    events.accept(new Event.GaveUp(why));
  }

  /** Returns what ended the connection. */
  private IOException stayConnected() {
    try (ServerLink link = client.link(events)) {
      events.accept(new Event.Opened(link.server(), link.server().address().orElseThrow() + ""));
      String why = "stopped";
      try {
        while (true) {
          client.mailbox().partials().expire();
          offerWhatIsDue(link);
          link.fetch(WAIT);
          reconnects.reset();
        }
      } catch (IOException e) {
        why = Failures.explain(e);
        throw e;
      } finally {
        events.accept(new Event.Closed(link.server(), why));
      }
    } catch (IOException e) {
      return e;
    }
  }

  private void offerWhatIsDue(ServerLink link) throws IOException {
    if (System.nanoTime() - nextOffer < 0) {
      return;
    }
    Optional<LockFile> turn = ServerLink.turnToSend(client.mailbox(), Duration.ZERO);
    if (turn.isPresent()) {
      try {
        if (link.offerAll().isEmpty()) {
          offers.reset();
        } else {
          nextOffer = System.nanoTime() + offers.next().toNanos();
        }
      } finally {
        turn.get().close();
      }
    }
  }

  /** Returns why the watch ended by itself, if it did. */
  public Optional<String> ending() {
    return ending;
  }

  /** Waits until the watch gives up or is closed. */
  public void await() throws InterruptedException {
    thread.join();
  }

  /** Disconnects, and waits for the thread. What is queued stays queued. */
  @Override
  public void close() {
    thread.interrupt();
    Daemons.join(thread);
  }
}
