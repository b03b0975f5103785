package dev.trefoil.gui.server;

import dev.trefoil.gui.messages.MessageService;
import dev.trefoil.gui.messages.MessagesTab;
import dev.trefoil.gui.messages.OutboxSender;
import dev.trefoil.gui.messages.Side;
import dev.trefoil.gui.shell.Jobs;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.tools.ToolsTab;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.messaging.server.Demo;
import dev.trefoil.messaging.server.Server;
import dev.trefoil.messaging.server.ServerOptions;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.support.figures.Figures;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** The server's window. Use it on the event thread. */
public final class ServerWindow {
  private final Shell shell;
  private final ServerControl control;
  private final Command toggle = new Command("Start", this::toggle).key(KeyEvent.VK_K);
  private final MessagesTab messages;
  private final PeersTab peers;
  private final ServerStudyTab study;
  private final ActivityTab activity;
  private ServerOptions options;

  /** Builds the window, hidden and with its server stopped. */
  public ServerWindow(Mailbox mailbox, ServerOptions options) {
    this.options = options;
    shell = new Shell("Trefoil server", mailbox.home());
    control = new ServerControl(mailbox, this::post);
    Command network = new Command("Network…", this::askForNetwork).key(KeyEvent.VK_COMMA);
    peers = new PeersTab(shell, mailbox.home(), control, this::showStatus);
    MessageService service = new MessageService(mailbox, OutboxSender.NONE);
    messages = new MessagesTab(shell, service, Side.SERVER, peers.invite());
    study = new ServerStudyTab(shell);
    activity = new ActivityTab(shell, mailbox.activity());

    shell.tabs().add(MessagesTab.TITLE, messages.view());
    shell.tabs().add(ServerStudyTab.TITLE, study.view());
    shell.tabs().add(ToolsTab.TITLE, new ToolsTab(shell, mailbox.home()).view());
    shell.tabs().add("Peers", peers.view());
    shell.tabs().add("Activity", activity.view());

    shell.addButton(peers.invite().button());
    shell.addButton(toggle.button());
    List.of(toggle, network).forEach(shell.menu("File")::add);
    shell.closeAfterwards(control);
    showStatus(List.of());
  }

  /** Builds the window of a demo's server, which is running already. */
  public static ServerWindow of(Demo demo) {
    Server server = demo.server();
    ServerWindow window =
        new ServerWindow(server.mailbox(), ServerOptions.DEFAULT.withPort(server.address().port()));
    window.control.adopt(server);
    demo.onServerEvent(window::post);
    window.started(server);
    return window;
  }

  public Shell shell() {
    return shell;
  }

  /**
   * Starts the server. If the command chose no address and the window remembers one, it waits for
   * Start instead, because the remembered one may be open to the network.
   */
  public void startAsAsked() {
    Optional<ServerOptions> remembered = NetworkForm.remembered(shell.settings(), options);
    if (remembered.isPresent()) {
      options = remembered.get();
      showStatus(List.of());
    } else {
      start();
    }
  }

  /** Brings the Study tab to the front. */
  public void showStudy() {
    shell.tabs().select(ServerStudyTab.TITLE);
  }

  /** Brings the Messages tab to the front. */
  public void showMessages() {
    shell.tabs().select(MessagesTab.TITLE);
  }

  private void toggle() {
    if (control.running().isEmpty()) {
      start();
      return;
    }
    if (mayStop()) {
      change(
          "Stopping the server",
          gauge -> {
            control.close();
            return true;
          },
          stopped -> {});
    }
  }

  private boolean mayStop() {
    int running = messages.transfers();
    return running == 0
        || shell
            .dialogs()
            .confirm(
                "Stop the server?",
                "Stopping cuts "
                    + Figures.count(running, "running transfer")
                    + ". What has arrived is kept for a week, and a transfer goes on from there once the server runs again. A client of release 0.1.0 starts over.",
                "Stop");
  }

  private void start() {
    ServerOptions wanted = options;
    change("Starting the server", gauge -> control.start(wanted), this::started);
  }

  private <T> void change(String title, Jobs.Work<T> work, Consumer<T> done) {
    toggle.setEnabled(false);
    shell.notices().clear();
    shell
        .jobs()
        .run(
            title,
            work,
            done,
            () -> {
              toggle.setEnabled(true);
              showStatus(List.of());
              peers.refresh();
              activity.refresh();
            });
  }

  private void started(Server server) {
    // Paired clients know this port, so a restart must not take another free one.
    options = options.withPort(server.address().port());

    showStatus(List.of());
  }

  private void askForNetwork() {
    Optional<ServerOptions> chosen = NetworkForm.ask(shell, options);
    if (chosen.isPresent() && mayStop()) {
      options = chosen.get();
      start();
    }
  }

  private void showStatus(List<String> connected) {
    Optional<Server> server = control.running();
    toggle.rename(server.isPresent() ? "Stop" : "Start");
    if (server.isEmpty()) {
      shell.setStatus(
          "Stopped. Start listens on " + options.bind() + ", port " + options.port() + ".",
          Tone.MUTED);
      return;
    }
    String who =
        switch (connected.size()) {
          case 0 -> "nobody is connected";
          case 1 -> connected.get(0) + " is connected";
          default -> connected.size() + " peers are connected";
        };
    shell.setStatus("Listening on " + server.get().address() + " · " + who, Tone.GOOD);
  }

  private void post(Event event) {
    SwingUtilities.invokeLater(() -> hear(event));
  }

  private void hear(Event event) {
    messages.hear(event);
    study.hear(event);

    if (event instanceof Event.Paired paired) {
      shell.notices().good(paired.peer().name() + " has paired. Compare fingerprints under Peers.");
    }
    if (event.logLine().isPresent()) {
      peers.refresh();
      activity.refresh();
    }
  }
}
