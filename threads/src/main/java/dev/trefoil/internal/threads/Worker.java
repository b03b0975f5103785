package dev.trefoil.internal.threads;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One thread and its mailbox. The mailbox is a single reference, alone in its cache line:
 *
 * <pre>
 * IDLE or ASLEEP → a Share           the caller posts, and wakes a sleeper
 * a Share → IDLE                     the caller takes it back
 * a Share → BUSY                     the worker begins
 * BUSY → the caller's Thread         the caller stops spinning and parks
 * BUSY or Thread → IDLE or Throwable the worker has finished, and wakes a parked caller
 * IDLE → ASLEEP                      the worker stops spinning and parks
 * </pre>
 */
// The mailbox's contents are told apart by identity, and yielding is only ever a hint here.
@SuppressWarnings({"ReferenceEquality", "ThreadPriorityCheck"})
final class Worker {
  /** Longer than the gaps between a formula's levels, and about what parking and waking cost. */
  private static final long SPIN_NANOS = 100_000;

  /** Longer than a hand-over takes while both threads have a core. */
  private static final long YIELD_NANOS = 5_000;

  private static final int SPINS_PER_CLOCK_READING = 32;

  /** At least 128 bytes on each side, because processors fetch cache lines in pairs. */
  private static final int SLOT = 32;

  private enum State {
    IDLE,
    ASLEEP,
    BUSY,
    DISMISSED
  }

  /** Every {@code stride}-th task from {@code first}, below {@code count}. */
  record Share(IntConsumer task, int first, int stride, int count) {
    @Nullable Throwable run() {
      Throwable failure = null;
      for (int i = first; failure == null && i < count; i += stride) {
        failure = Threads.attempt(task, i);
      }
      return failure;
    }
  }

  private final AtomicReferenceArray<Object> mailbox = new AtomicReferenceArray<>(2 * SLOT + 1);
  private final Thread thread = Threads.daemon("trefoil-worker", this::serve);

  private Worker() {
    mailbox.set(SLOT, State.IDLE);
  }

  static Worker start() {
    Worker worker = new Worker();
    worker.thread.start();
    return worker;
  }

  /** Offers a share. The caller must {@link #finish} it before it posts another. */
  void post(Share share) {
    if (mailbox.getAndSet(SLOT, share) == State.ASLEEP) {
      LockSupport.unpark(thread);
    }
  }

  /** Waits for the posted share, or runs it if the worker has not begun. Returns its failure. */
  @Nullable Throwable finish() {
    if (mailbox.get(SLOT) instanceof Share share
        && mailbox.compareAndSet(SLOT, share, State.IDLE)) {
      return share.run();
    }
    if (spinWhile(State.BUSY) == State.BUSY
        && mailbox.compareAndSet(SLOT, State.BUSY, Thread.currentThread())) {
      parkCaller();
    }
    if (mailbox.get(SLOT) instanceof Throwable failure) {
      mailbox.compareAndSet(SLOT, failure, State.IDLE);
      return failure;
    }
    return null;
  }

  /** Tells the idle worker to end, and returns the thread to join. */
  Thread dismiss() {
    mailbox.set(SLOT, State.DISMISSED);
    LockSupport.unpark(thread);
    return thread;
  }

  private void parkCaller() {
    boolean interrupted = false;
    while (mailbox.get(SLOT) instanceof Thread) {
      LockSupport.park(this);
      if (Thread.interrupted()) {
        interrupted = true;
        thread.interrupt();
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void serve() {
    for (Object seen = State.IDLE; seen != State.DISMISSED; seen = awaitChange(seen)) {
      if (seen instanceof Share share && mailbox.compareAndSet(SLOT, share, State.BUSY)) {
        // An interrupt meant for an earlier share must not cancel this one.
        Thread.interrupted();
        Throwable failure = share.run();
        if (mailbox.getAndSet(SLOT, failure == null ? State.IDLE : failure)
            instanceof Thread caller) {
          LockSupport.unpark(caller);
        }
      }
    }
  }

  /** Spins, then sleeps, until the mailbox holds something other than {@code seen}. */
  private Object awaitChange(Object seen) {
    Object now = spinWhile(seen);
    if (now == seen && mailbox.compareAndSet(SLOT, State.IDLE, State.ASLEEP)) {
      while (mailbox.get(SLOT) == State.ASLEEP) {
        Thread.interrupted();
        LockSupport.park(this);
      }
      return mailbox.get(SLOT);
    }
    return now;
  }

  /** Returns the mailbox's first other content, or {@code content} when the time is up. */
  private Object spinWhile(Object content) {
    Object now = spinOnce(content);
    if (now == content) {
      long start = System.nanoTime();
      for (long waited = 0; now == content && waited < SPIN_NANOS; ) {
        if (waited > YIELD_NANOS) {
          // The thread that we wait for may be waiting for this very core.
          Thread.yield();
        }
        now = spinOnce(content);
        waited = System.nanoTime() - start;
      }
    }
    return now;
  }

  private Object spinOnce(Object content) {
    Object now = mailbox.get(SLOT);
    for (int i = 0; now == content && i < SPINS_PER_CLOCK_READING; i++) {
      Thread.onSpinWait();
      now = mailbox.get(SLOT);
    }
    return now;
  }
}
