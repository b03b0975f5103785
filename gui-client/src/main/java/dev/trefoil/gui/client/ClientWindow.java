package dev.trefoil.gui.client;

import dev.trefoil.gui.messages.MessageService;
import dev.trefoil.gui.messages.MessagesTab;
import dev.trefoil.gui.messages.Side;
import dev.trefoil.gui.shell.ManualWindow;
import dev.trefoil.gui.shell.Poller;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.tools.ToolsTab;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.gui.workbench.Workbench;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.transfer.Event;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** The client's window. Use it on the event thread. */
public final class ClientWindow {
  /** Turns the server's window to the tab that answers what the start page begins. */
  public record DemoServer(Runnable showMessages, Runnable showStudy) {}

  private final Shell shell;
  private final Connection connection;
  private final Command toggle = new Command("Connect", this::toggle).key(KeyEvent.VK_K);
  private final MessagesTab messages;
  private final StudyTab study;
  private final ServerTab serverTab;
  private final Poller<Optional<Peer>> pinned;
  private Optional<Peer> server = Optional.empty();
  private List<Path> filesToSend = List.of();
  private boolean online;

  /** Builds the window, hidden. Once open, it connects if the client has a server. */
  public ClientWindow(Client client) {
    this(client, Optional.empty());
  }

  /** Builds the demo's window, which opens on a start page. */
  public static ClientWindow ofDemo(Client client, DemoServer server) {
    return new ClientWindow(client, Optional.of(server));
  }

  private ClientWindow(Client client, Optional<DemoServer> demo) {
    Home home = client.mailbox().home();
    shell = new Shell("Trefoil client", home);
    connection = new Connection(client, event -> SwingUtilities.invokeLater(() -> hear(event)));
    pinned = shell.poll(home.peers()::server, this::showServer);
    serverTab = new ServerTab(shell, client, peer -> adopt(Optional.of(peer)));
    MessageService service = new MessageService(client.mailbox(), connection);
    messages = new MessagesTab(shell, service, Side.CLIENT, serverTab.pair());
    Workbench workbench = new Workbench(shell);
    Command schedule = new Command("See the schedule", workbench::showPapersSchedule);
    study = new StudyTab(shell, new StudyService(client), messages::addSent, schedule);

    demo.ifPresent(beside -> shell.tabs().add(StartPage.TITLE, startPage(beside, schedule)));
    shell.tabs().add(MessagesTab.TITLE, messages.view());
    shell.tabs().add(StudyTab.TITLE, study.view());
    shell.tabs().add(ToolsTab.TITLE, new ToolsTab(shell, home).view());
    shell.tabs().add(Workbench.TITLE, workbench.view());
    shell.tabs().add("Server", serverTab.view());

    shell.addButton(toggle.button());
    shell.menu("File").add(toggle);
    shell.closeAfterwards(connection);

    setOnline(false);
  }

  private JComponent startPage(DemoServer beside, Command schedule) {
    return new StartPage()
        .offer(
            together("Send a message", beside.showMessages(), messages::write),
            "Type a line and press Enter. It is encrypted and signed, and the server signs for it.")
        .offer(
            together("Run the paper's case", beside.showStudy(), study::comparePaper),
            "One message on four engines, side by side, with what a thread costs on this machine.")
        .offer(
            schedule,
            "The paper's doubling, level by level: which products can run at the same time.")
        .offer(
            together("Check it by hand", beside.showStudy(), study::runLesson),
            "The same exchange on a curve of 97 points, where every equation is shown with its numbers.")
        .offer(
            new Command("Read the lesson", () -> ManualWindow.open(shell, ManualWindow.LESSON)),
            "One page of the manual, which follows these four steps.")
        .view();
  }

  private static Command together(String name, Runnable there, Runnable here) {
    return new Command(
        name,
        () -> {
          there.run();
          here.run();
        });
  }

  public Shell shell() {
    return shell;
  }

  /** Runs the paper's headline case, as its button does. */
  public void runPaperCase() {
    study.comparePaper();
  }

  /** Sends a file as soon as the window knows its server. */
  public void send(Path file) {
    shell.tabs().select(MessagesTab.TITLE);
    filesToSend = List.of(file);
    pinned.refresh();
  }

  private void adopt(Optional<Peer> now) {
    server = now;
    serverTab.show(now);
    messages.refresh();
    setOnline(now.isPresent());
  }

  private void showServer(Optional<Peer> now) {
    if (!now.equals(server)) {
      adopt(now);
    }
    if (now.isPresent() && !filesToSend.isEmpty()) {
      messages.send(now.get(), filesToSend);
      filesToSend = List.of();
    }
  }

  private void toggle() {
    if (server.isEmpty()) {
      serverTab.pair().run();
    } else {
      setOnline(!online);
    }
  }

  private void setOnline(boolean wanted) {
    if (shell.isClosing()) {
      return;
    }
    online = wanted;
    toggle.rename(server.isEmpty() ? "Pair…" : online ? "Disconnect" : "Connect");
    if (online) {
      shell.setStatus("Connecting to " + address() + "…", Tone.WARNING);
      connection.connect();
    } else {
      shell.setStatus(
          server.isEmpty() ? "Not paired yet" : "Disconnected. Messages wait in the outbox.",
          Tone.MUTED);
      connection.disconnect();
    }
  }

  private String address() {
    return server.flatMap(Peer::address).map(Address::toString).orElse("the server");
  }

  private void hear(Event event) {
    messages.hear(event);
    if (!online) {
      return;
    }
    if (event instanceof Event.Opened) {
      shell.setStatus("Connected to " + address(), Tone.GOOD);
    } else if (event instanceof Event.Retrying retrying) {
      shell.setStatus("Trying again: " + retrying.why(), Tone.WARNING);
    } else if (event instanceof Event.GaveUp refused) {
      setOnline(false);
      shell.setStatus("Refused", Tone.BAD);
      shell.notices().bad(Wording.sentence(refused.why()));
    }
  }
}
