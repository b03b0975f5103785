package dev.trefoil.gui.messages;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.trefoil.gui.shell.Poller;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.widget.Cell;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.FileDrop;
import dev.trefoil.gui.widget.Glyph;
import dev.trefoil.gui.widget.Listing;
import dev.trefoil.gui.widget.Placeholder;
import dev.trefoil.gui.widget.Segments;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.messaging.home.Peer;
import dev.trefoil.messaging.records.Receipt;
import dev.trefoil.messaging.transfer.Event;
import dev.trefoil.support.Failures;
import dev.trefoil.support.Sizes;
import dev.trefoil.support.Times;
import dev.trefoil.support.figures.Figures;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** A searchable list of what came and went, the selected message, and the composer. */
public final class MessagesTab {
  /** The tab's title. */
  public static final String TITLE = "Messages";

  private final Shell shell;
  private final Side side;
  private final Command start;
  private final Ledger ledger;
  private final Poller<Ledger.Page> poller;
  private final Listing<MessageItem> list = new Listing<>("Messages", MessageItem::key, columns());
  private final JTextField search = Ui.named(Ui.input("Search"), "Search");
  private final JLabel count = Ui.named(Ui.label(" ", "muted small"), "Count");
  private final ItemCommands commands;
  private final MessageView reader;
  private final Composer composer;
  private final Transfers transfers;
  private final JComponent readerCard;
  private final JSplitPane split;
  private final JPanel page = Ui.page("[][0:0,grow,fill][]");
  private Optional<String> peersFault = Optional.empty();
  private volatile Ledger.Query query = new Ledger.Query(MessageItem.Folder.ALL, "");

  /**
   * Builds the tab.
   *
   * @param start what to offer while there is no peer
   */
  public MessagesTab(Shell shell, MessageService service, Side side, Command start) {
    this.shell = shell;
    this.side = side;
    this.start = start;
    ledger = service.ledger();
    poller = shell.poll(this::load, this::show);
    commands = new ItemCommands(shell, service, side, poller::refresh);
    reader = new MessageView(service, shell, commands.buttons(), this::divide);
    transfers = new Transfers(shell, service, poller::refresh);
    composer = new Composer(shell, service, side, poller::refresh);
    readerCard = Ui.card(reader.view());
    split = new JSplitPane(JSplitPane.VERTICAL_SPLIT, true, Ui.card(list.view()), readerCard);
    layOut();
    addCommands();
  }

  private static List<Listing.Column<MessageItem>> columns() {
    return List.of(
        new Listing.Column<>(
            "From or to",
            118,
            item -> Cell.of(item.peer()).after(item.isIncoming() ? Glyph.IN : Glyph.OUT)),
        new Listing.Column<>(
            "Message",
            0,
            item ->
                item.summary().type().isText()
                    ? Cell.of(item.title())
                    : Cell.of(item.title()).after(Glyph.FILE)),
        new Listing.Column<>(
            "Size",
            78,
            item ->
                Cell.muted(
                    item.summary().sha256().isEmpty() ? "" : Sizes.format(item.summary().size()))),
        new Listing.Column<>("Time", 90, item -> Cell.muted(Times.brief(item.time()))),
        new Listing.Column<>("Verdict", 126, MessageView::state));
  }

  private void layOut() {
    split.setBorder(BorderFactory.createEmptyBorder());
    // Left to itself, the divider keeps its pixels, and a window that shrinks can lose its list.
    split.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            divide();
          }
        });
    page.add(toolbar());
    page.add(split, "height 0:0");
    page.add(composer.view());
    showReader(false);
    FileDrop.on(page, composer::drop);
    list.onSelection(this::selectionChanged);
    // A click on the row that is selected already changes no selection, and means the same.
    list.table()
        .addMouseListener(
            new MouseAdapter() {
              @Override
              public void mouseReleased(MouseEvent event) {
                showWhose(true);
              }
            });
  }

  private JComponent toolbar() {
    JPanel bar = Ui.panel("insets 0, gap 10", "[][0:0,grow,fill][]", "");
    bar.add(new Segments<>(List.of(MessageItem.Folder.values()), this::ask).view());
    search.putClientProperty(
        FlatClientProperties.TEXT_FIELD_LEADING_ICON, Glyph.SEARCH.icon(Tone.MUTED));
    search.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
    new Command("Clear", () -> search.setText("")).bind(search, "ESCAPE");
    Ui.onEdit(search, () -> ask(query.folder()));
    bar.add(count);
    bar.add(search, "width 230!");
    return bar;
  }

  private void addCommands() {
    JMenu menu = shell.menu("Message");
    menu.add(new Command("Write", this::write).key(KeyEvent.VK_N));
    menu.add(new Command("Search", () -> inFront(search::requestFocusInWindow)).key(KeyEvent.VK_F));
    menu.add(new Command("Refresh", this::reload).key(KeyEvent.VK_R));
    menu.addSeparator();
    commands.install(list.table());
    shell
        .frame()
        .addWindowListener(
            new WindowAdapter() {
              @Override
              public void windowOpened(WindowEvent event) {
                composer.focus();
              }

              @Override
              public void windowActivated(WindowEvent event) {
                reload();
              }
            });
  }

  /** Brings the tab to the front, ready for typing. */
  public void write() {
    inFront(composer::focus);
  }

  private void inFront(Runnable then) {
    shell.tabs().select(TITLE);
    SwingUtilities.invokeLater(then);
  }

  private void reload() {
    ledger.rereadReceipts();
    poller.refresh();
  }

  private void ask(MessageItem.Folder folder) {
    query = new Ledger.Query(folder, search.getText());
    poller.refresh();
  }

  private Ledger.Page load() throws IOException {
    return ledger.load(query);
  }

  private void show(Ledger.Page loaded) {
    composer.setRecipients(loaded.recipients());
    commands.setRecipients(loaded.recipients());
    if (!loaded.peersFault().equals(peersFault)) {
      peersFault = loaded.peersFault();
      peersFault.ifPresent(shell.notices()::bad);
    }
    if (!loaded.query().equals(query)) {
      return;
    }
    // Someone who is on the newest message follows new ones; anyone else keeps their place.
    boolean following =
        list.selected().isEmpty()
            || (list.selected().equals(list.rows().subList(0, 1))
                && loaded.items().stream().limit(1).allMatch(composer::allowsFollowing));
    boolean news = !loaded.items().equals(list.rows());
    list.show(loaded.items());
    if (news && (following || list.selected().isEmpty())) {
      list.selectFirst();
    }
    long damaged = loaded.items().stream().filter(MessageItem.Damaged.class::isInstance).count();
    String damage = damaged == 0 ? "" : ", " + damaged + " of them damaged";
    count.setText(
        loaded.items().isEmpty() ? " " : Figures.count(loaded.items().size(), "message") + damage);
    showReader(!loaded.items().isEmpty());
    if (loaded.items().isEmpty()) {
      explainEmptiness(loaded);
    }
  }

  private void showReader(boolean visible) {
    if (readerCard.isVisible() != visible) {
      readerCard.setVisible(visible);
      split.setDividerSize(visible ? UIScale.scale(10) : 0);
      divide();
    }
  }

  private void divide() {
    split.setDividerLocation(reader.showsDetails() ? 0.4 : 0.55);
  }

  /** Has a window that is not open yet show each message's hashes and ciphertext. */
  public static void unfoldDetails(Shell shell) {
    shell.settings().put(MessageView.DETAILS, true);
  }

  private void explainEmptiness(Ledger.Page loaded) {
    Placeholder empty = list.placeholder();
    if (!query.words().isBlank()) {
      empty.showEmpty(
          Glyph.SEARCH,
          "Nothing matches",
          "Search looks at names, file names and the start of each text.");
    } else if (loaded.recipients().isEmpty() && loaded.peersFault().isEmpty()) {
      empty.showEmpty(
          Glyph.PERSON,
          side == Side.CLIENT ? "Pair with a server" : "Invite someone",
          side.howToStart(),
          start);
    } else if (query.folder() == MessageItem.Folder.SENT) {
      empty.showEmpty(
          Glyph.OUT,
          "Nothing sent yet",
          "What you send waits here until its signed receipt comes.");
    } else {
      empty.showEmpty(Glyph.TRAY, "No messages yet", side.whileEmpty());
    }
  }

  private void selectionChanged() {
    List<MessageItem> items = list.selected();
    commands.select(items);
    reader.show(items);
    showWhose(list.isUserSelecting());
  }

  private void showWhose(boolean byTheUser) {
    composer.lookAt(
        list.selected().stream().map(MessageItem::fingerprint).collect(Collectors.toSet()),
        byTheUser);
  }

  /** Shows what an event means for the list. Call it on the event thread. */
  public void hear(Event event) {
    if (event instanceof Event.Transferring moving) {
      transfers.report(moving);
      return;
    }
    if (event instanceof Event.TransferEnded ended) {
      transfers.end(ended);
    } else if (event instanceof Event.Received) {
      shell.tabs().markNews(TITLE);
    } else if (event instanceof Event.Delivered delivered) {
      ledger.add(delivered.receipt());
    } else if (event instanceof Event.Undelivered refused) {
      shell
          .notices()
          .bad(refused.to().name() + " refused a message: " + Failures.explain(refused.refusal()));
    } else if (event instanceof Event.Refused refused) {
      shell.notices().bad("Refused " + refused.who() + ": " + refused.why());
    } else if (event instanceof Event.Repaired repair) {
      shell
          .notices()
          .info(repair.from().name() + " sent a message again. It replaces a damaged copy.");
    } else if (event instanceof Event.Repeated repeat) {
      shell
          .notices()
          .info(repeat.from().name() + " sent a message again. It was refused as a repeat.");
    }
    if (event.logLine().isPresent()) {
      poller.refresh();
    }
  }

  /** Lists a text that was sent past the outbox, as a study's is. */
  public void addSent(Receipt receipt) {
    ledger.add(receipt);
    poller.refresh();
  }

  /** Queues files for a peer. */
  public void send(Peer peer, List<Path> files) {
    composer.sendFiles(peer, files);
  }

  /** Returns how many messages are on their way, in or out. */
  public int transfers() {
    return ledger.transfers();
  }

  /** Loads the list again, as after a change to the peers. */
  public void refresh() {
    poller.refresh();
  }

  public JComponent view() {
    return page;
  }
}
