package dev.trefoil.gui.messages;

import dev.trefoil.gui.shell.Shell;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.mailbox.Outbox;
import dev.trefoil.messaging.mailbox.Queued;
import dev.trefoil.messaging.work.Progress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows a gauge for each file that is on its way, in or out. */
final class Transfers {
  private final Shell shell;
  private final Outbox outbox;
  private final Runnable changed;
  private @Nullable Runnable stopReceiving;

  Transfers(Shell shell, Outbox outbox, Runnable changed) {
    this.shell = shell;
    this.outbox = outbox;
    this.changed = changed;
  }

  void setStopReceiving(Runnable stop) {
    stopReceiving = stop;
  }

  void report(Peer peer, Progress progress) {
    boolean sending = progress.phase() == Progress.Phase.SENDING;
    Object key = List.of(peer.fingerprint(), progress.phase(), progress.name());
    if (progress.name().isEmpty() || progress.fraction() >= 1) {
      shell.jobs().unfollow(key);
      return;
    }
    String title =
        (sending ? "Sending %s to %s" : "Receiving %s from %s")
            .formatted(progress.name(), peer.name());
    Runnable cancel = sending ? () -> withdraw(peer, progress, key) : stopReceiving;
    shell.jobs().follow(key, cancel, gauge -> gauge.report(title, progress));
  }

  /** Taking a message out of the outbox stops its transfer. */
  private void withdraw(Peer peer, Progress progress, Object key) {
    shell
        .jobs()
        .run(
            "Cancelling",
            gauge -> {
              for (Queued queued : outbox.dueFor(peer.fingerprint())) {
                if (queued.summary().name().equals(progress.name())
                    && queued.bodyBytes() == progress.total()) {
                  outbox.discard(queued);
                  return "Cancelled sending " + progress.name();
                }
              }
              return "Too late: " + progress.name() + " has already been sent.";
            },
            shell.notices()::info,
            () -> {
              shell.jobs().unfollow(key);
              changed.run();
            });
  }
}
