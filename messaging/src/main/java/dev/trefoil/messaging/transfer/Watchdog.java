package dev.trefoil.messaging.transfer;

import dev.trefoil.support.Cancellation;
import dev.trefoil.support.Daemons;
import dev.trefoil.support.IoCall;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Closes a socket when a call on it overruns its deadline or its thread is interrupted. A socket's
 * own timeout covers neither writes, nor a peer that sends one byte at a time, nor interruption.
 */
final class Watchdog implements AutoCloseable {

  private static final long PERIOD_MILLIS = 100;
  private static final ScheduledThreadPoolExecutor TIMER = timer();

  private final Socket socket;
  private final Map<Thread, Long> deadlines = new ConcurrentHashMap<>();
  private final ScheduledFuture<?> checks;
  private volatile boolean expired;
  private volatile Optional<Duration> renewal = Optional.empty();
  private int unread;

  Watchdog(Socket socket) {
    this.socket = socket;
    checks =
        TIMER.scheduleWithFixedDelay(
            this::check, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** One thread serves every socket, and ends soon after the last one closes. */
  private static ScheduledThreadPoolExecutor timer() {
    ScheduledThreadPoolExecutor timer =
        new ScheduledThreadPoolExecutor(1, work -> Daemons.create("trefoil-watchdog", work));
    timer.setKeepAliveTime(1, TimeUnit.SECONDS);
    timer.allowCoreThreadTimeOut(true);
    timer.setRemoveOnCancelPolicy(true);
    return timer;
  }

  /** From now on, bytes that pile up unread give each blocked call at least this much longer. */
  void renewWhenHeard(Duration limit) {
    renewal = Optional.of(limit);
  }

  <T> T within(Duration limit, IoCall<T> call) throws IOException {
    Cancellation.check();
    deadlines.put(Thread.currentThread(), System.nanoTime() + limit.toNanos());
    try {
      return call.run();
    } catch (IOException e) {
      Cancellation.check();
      if (expired) {
        throw new SocketTimeoutException(
            "the other side took longer than " + limit.toMillis() / 1000.0 + " s");
      }
      throw e;
    } finally {
      deadlines.remove(Thread.currentThread());
    }
  }

  private void check() {
    renewal.ifPresent(this::renewIfHeard);
    deadlines.forEach(
        (thread, deadline) -> {
          if (System.nanoTime() - deadline > 0 || thread.isInterrupted()) {
            expired = true;
            Daemons.closeQuietly(socket);
          }
        });
  }

  private void renewIfHeard(Duration limit) {
    int before = unread;
    try {
      unread = socket.getInputStream().available();
    } catch (IOException closed) {
      return;
    }
    if (unread > before) {
      long later = System.nanoTime() + limit.toNanos();
      deadlines.replaceAll((thread, deadline) -> later - deadline > 0 ? later : deadline);
    }
  }

  @Override
  public void close() {
    checks.cancel(false);
    Daemons.closeQuietly(socket);
  }
}
