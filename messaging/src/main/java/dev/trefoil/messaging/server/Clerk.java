package dev.trefoil.messaging.server;

import dev.trefoil.messaging.home.Visits;
import dev.trefoil.messaging.mailbox.Activity;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.mailbox.Partials;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.support.Daemons;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Keeps a running server's records: Activity, the peers' visits, and the expiry of partial
 * messages. It writes on a thread of its own, so that a slow disk holds up no connection and no
 * revocation.
 */
final class Clerk implements Consumer<Event> {
  private static final long PERIOD_MILLIS = 1000;

  private final Activity activity;
  private final Visits visits;
  private final Partials partials;
  private final CountDownLatch stopping = new CountDownLatch(1);
  private final Thread thread = Daemons.create("trefoil-clerk", this::run);

  Clerk(Mailbox mailbox) {
    activity = mailbox.activity();
    visits = mailbox.home().visits();
    partials = mailbox.partials();
  }

  void start(Address address, Limits limits) {
    activity.add("Listening on " + address + ". Limits: " + limits, false);
    thread.start();
  }

  @Override
  public void accept(Event event) {
    if (event instanceof Event.Opened opened) {
      visits.note(opened.peer().fingerprint());
    } else if (event instanceof Event.Closed closed) {
      visits.note(closed.peer().fingerprint());
    }
    if (event instanceof Event.Refused refused && refused.outsider().isPresent()) {
      activity.count("refused " + refused.outsider().get() + " [" + refused.reason() + "]");
    } else {
      boolean bad = event instanceof Event.Refused || event instanceof Event.Undelivered;
      event.logLine().ifPresent(line -> activity.add(line, bad));
    }
  }

  private void run() {
    boolean last = false;
    while (!last) {
      try {
        last = stopping.await(PERIOD_MILLIS, TimeUnit.MILLISECONDS);
      } catch (InterruptedException e) {
        last = true;
      }
      for (Chore chore : List.<Chore>of(activity::save, visits::save, partials::expire)) {
        try {
          chore.run();
        } catch (IOException | RuntimeException | OutOfMemoryError diskOrHeapFull) {
          // That must not stop the server. The next round tries again.
        }
      }
    }
  }

  private interface Chore {
    void run() throws IOException;
  }

  /** Writes what is left, and waits for that. */
  void stop() {
    activity.add("Stopped", false);
    stopping.countDown();
    Daemons.join(thread);
  }
}
