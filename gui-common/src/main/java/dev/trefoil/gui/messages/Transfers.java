package dev.trefoil.gui.messages;

import dev.trefoil.gui.shell.Shell;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.support.Progress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows a gauge for each file that is on its way, in or out. */
final class Transfers {
  private final Shell shell;
  private final MessageService service;
  private final Runnable changed;
  private @Nullable Runnable stopReceiving;

  Transfers(Shell shell, MessageService service, Runnable changed) {
    this.shell = shell;
    this.service = service;
    this.changed = changed;
  }

  void setStopReceiving(Runnable stop) {
    stopReceiving = stop;
  }

  void report(Event.Transferring moving) {
    Peer peer = moving.peer();
    Progress progress = moving.progress();
    boolean sending = moving.outgoing();
    Object key = List.of(peer.fingerprint(), sending, progress.file());
    if (progress.file().isEmpty() || progress.fraction() >= 1) {
      shell.jobs().unfollow(key);
      return;
    }
    String title =
        (sending ? "Sending %s to %s" : "Receiving %s from %s")
            .formatted(progress.file(), peer.name());
    Runnable cancel = sending ? () -> withdraw(peer, progress, key) : stopReceiving;
    shell.jobs().follow(key, cancel, gauge -> gauge.report(title, progress));
  }

  private void withdraw(Peer peer, Progress progress, Object key) {
    shell
        .jobs()
        .run(
            "Cancelling",
            gauge ->
                service.withdraw(peer, progress)
                    ? "Cancelled sending " + progress.file()
                    : "Too late: " + progress.file() + " has already been sent.",
            shell.notices()::info,
            () -> {
              shell.jobs().unfollow(key);
              changed.run();
            });
  }
}
