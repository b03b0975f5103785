package dev.trefoil.gui.server;

import dev.trefoil.gui.shell.Dialogs;
import dev.trefoil.gui.shell.Settings;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.messaging.server.Limits;
import dev.trefoil.messaging.server.ServerOptions;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** Asks where the server listens, and remembers the answer. */
final class NetworkForm {
  private NetworkForm() {}

  static Optional<ServerOptions> ask(Shell shell, ServerOptions now) {
    JPanel form =
        Dialogs.form(
            "127.0.0.1 admits only this machine, and 0.0.0.0 the whole network. Either way, only invited peers can send. The server restarts.");
    JTextField bind = Ui.field(form, "Listen on", new JTextField(now.bind()), "");
    JTextField port = Ui.field(form, "Port", new JTextField(String.valueOf(now.port())), "");
    JTextField advertise =
        Ui.field(form, "Address in invitations", Ui.input("HOST[:PORT], behind NAT"), "");
    advertise.setText(now.advertise().orElse(""));
    Optional<ServerOptions> chosen =
        shell
            .dialogs()
            .ask(
                "Network",
                form,
                "Start",
                () -> parse(bind.getText(), port.getText(), advertise.getText(), now.limits()));
    chosen.ifPresent(
        options -> {
          shell.settings().put("bind", options.bind());
          shell.settings().put("port", options.port());
          shell.settings().put("advertise", options.advertise().orElse(""));
        });
    return chosen;
  }

  /** Returns what the form last held, if that differs from the command's choice of the defaults. */
  static Optional<ServerOptions> remembered(Settings settings, ServerOptions asked) {
    return settings
        .read(
            "bind",
            bind ->
                parse(
                    bind, settings.get("port", ""), settings.get("advertise", ""), asked.limits()))
        .filter(
            last ->
                asked.equals(ServerOptions.DEFAULT.withLimits(asked.limits()))
                    && !last.equals(asked));
  }

  private static ServerOptions parse(String bind, String port, String advertise, Limits limits) {
    if (bind.isBlank()) {
      throw new IllegalArgumentException("give an address to listen on, such as 127.0.0.1");
    }
    if (!port.strip().matches("[0-9]{1,5}")) {
      throw new IllegalArgumentException("a port is a number from 0 (any) to 65535");
    }
    return new ServerOptions(
        bind.strip(), Integer.parseInt(port.strip()), Optional.of(advertise.strip()), limits);
  }
}
