package dev.trefoil.gui.messages;

import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.support.Progress;
import java.util.List;

/** Shows a gauge for each file that is on its way, in or out. */
final class Transfers {
  private final Shell shell;
  private final MessageService service;
  private final Runnable changed;

  Transfers(Shell shell, MessageService service, Runnable changed) {
    this.shell = shell;
    this.service = service;
    this.changed = changed;
  }

  void report(Event.Transferring moving) {
    Peer peer = moving.peer();
    Progress progress = moving.progress();
    if (service.ledger().setMoving(peer.fingerprint(), moving.outgoing(), moving.id(), true)) {
      changed.run();
    }
    Object key = List.of(peer.fingerprint(), moving.outgoing(), moving.id());
    if (progress.file().isEmpty() || progress.fraction() >= 1) {
      shell.jobs().unfollow(key);
      return;
    }
    String title =
        "%s%s %s %s %s"
            .formatted(
                Wording.sentence(progress.stage() + " ").strip(),
                moving.from() > 0 ? " of" : "",
                progress.file(),
                moving.outgoing() ? "to" : "from",
                peer.name());
    shell.jobs().follow(key, () -> cancel(moving, key), gauge -> gauge.report(title, progress));
  }

  void end(Event.TransferEnded ended) {
    Fingerprint peer = ended.peer().fingerprint();
    shell.jobs().unfollow(List.of(peer, ended.outgoing(), ended.id()));
    if (service.ledger().setMoving(peer, ended.outgoing(), ended.id(), false)) {
      changed.run();
    }
  }

  private void cancel(Event.Transferring moving, Object key) {
    String file = moving.progress().file();
    shell
        .jobs()
        .run(
            "Cancelling",
            gauge ->
                service.cancel(moving.peer().fingerprint(), moving.outgoing(), moving.id())
                    ? "Cancelled " + (moving.outgoing() ? "sending " : "receiving ") + file
                    : "Too late: " + file + " has already arrived.",
            shell.notices()::info,
            () -> {
              shell.jobs().unfollow(key);
              changed.run();
            });
  }
}
