package dev.trefoil.messaging.transfer;

import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.support.Daemons;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A thread that pings a channel until it is closed. */
public final class Heartbeat implements AutoCloseable {
  private final CountDownLatch stopped = new CountDownLatch(1);

  Heartbeat(Channel channel, Duration period) {
    Daemons.create("trefoil-heartbeat", () -> beat(channel, period)).start();
  }

  private void beat(Channel channel, Duration period) {
    try {
      while (!stopped.await(period.toMillis(), TimeUnit.MILLISECONDS)) {
        channel.send(new RecordWriter(RecordKind.PING));
      }
    } catch (IOException | InterruptedException e) {
      // The channel's user meets the same failure at its next frame.
      close();
    }
  }

  @Override
  public void close() {
    stopped.countDown();
  }
}
