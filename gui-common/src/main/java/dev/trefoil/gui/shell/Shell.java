package dev.trefoil.gui.shell;

import dev.trefoil.gui.widget.Cell;
import dev.trefoil.gui.widget.Command;
import dev.trefoil.gui.widget.Glyph;
import dev.trefoil.gui.widget.Logo;
import dev.trefoil.gui.widget.Tone;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import dev.trefoil.messaging.home.Home;
import dev.trefoil.support.Daemons;
import dev.trefoil.support.IoCall;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.WindowConstants;

/**
 * The frame that both windows share: menus, a header with the state, tabs, and a foot for progress
 * and notices. Use it on the event thread, except where a method says otherwise.
 */
public final class Shell {
  private final JFrame frame;
  private final Settings settings;
  private final Notices notices = new Notices();
  private final Jobs jobs = new Jobs(notices);
  private final Dialogs dialogs;
  private final Tabs tabs;
  private final Command password;
  private final Map<String, JMenu> menus = new LinkedHashMap<>();
  private final JLabel status = Ui.named(Ui.label(" ", "muted"), "Status");
  private final JPanel buttons = Ui.panel("insets 0", "", "");
  private final List<Poller<?>> pollers = new ArrayList<>();
  private final List<Closeable> resources = new ArrayList<>();
  private final CompletableFuture<Void> closed = new CompletableFuture<>();
  private boolean closing;

  /** Builds a hidden window, in the theme that its home remembers. */
  public Shell(String title, Home home) {
    this(title, home, themed(new Settings(home)));
  }

  private Shell(String title, Home home, Settings settings) {
    this.settings = settings;
    password = new Command("Password…", () -> new PasswordChange(this, home).start());
    frame = Ui.named(new JFrame(title + " – " + Wording.line(home.folder().toString())), title);
    frame.setIconImage(Logo.image());
    frame.setJMenuBar(new JMenuBar());
    dialogs = new Dialogs(frame, settings);
    menu("File");
    tabs = new Tabs(menu("View"));
    JPanel content = Ui.panel("insets 0, wrap, gap 0", "[0:0,grow,fill]", "[][0:0,grow,fill][][]");
    content.setOpaque(true);
    content.add(header(title));
    content.add(tabs.view(), "width 0:0, height 0:0");
    content.add(jobs.view());
    content.add(notices.view());
    frame.setContentPane(content);
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            askToClose();
          }
        });
  }

  /** The theme must be in place before the first component is made. */
  private static Settings themed(Settings settings) {
    settings.applyTheme();
    return settings;
  }

  private JComponent header(String title) {
    JPanel header = Ui.panel("insets 12 16 4 16, gap 10 0", "[][0:0,grow,fill][]", "");
    Ui.styled(header, "header").setOpaque(true);
    header.add(new JLabel(Logo.icon(40)), "spany 2");
    header.add(Ui.label(title, "title"));
    header.add(buttons, "spany 2, wrap");
    header.add(status);
    return header;
  }

  /** Returns a menu, first making it if it is new. */
  public JMenu menu(String title) {
    return menus.computeIfAbsent(title, name -> new JMenu(name));
  }

  /**
   * Adds a button to the header, for a command that a menu has too. It never takes the focus, so a
   * stray Space cannot cut a connection.
   */
  public void addButton(JButton button) {
    button.setFocusable(false);
    buttons.add(button);
  }

  /** Shows the window's state under its title. */
  public void setStatus(String text, Tone tone) {
    new Cell(text, Tone.MUTED, Glyph.DOT.icon(tone)).showIn(status);
    status.setToolTipText(Wording.line(text));
    status.getAccessibleContext().setAccessibleDescription(text);
  }

  /** Keeps a view current from when the window opens until it closes. */
  public <T> Poller<T> poll(IoCall<T> loader, Consumer<T> view) {
    Poller<T> poller = new Poller<>(loader, view, notices);
    pollers.add(poller);
    resources.add(poller);
    return poller;
  }

  /** Closes something after the window, off the event thread. */
  public void closeAfterwards(Closeable resource) {
    resources.add(resource);
  }

  /** Finishes the menus, and shows the window. */
  public void open(WindowPlacement placement) {
    menu("File").add(password);
    StandardMenus.addTo(this, this::askToClose);
    List<String> order = new ArrayList<>(menus.keySet());
    order.sort(Comparator.comparing(List.of("View", "Help")::indexOf));
    for (String title : order) {
      menu(title).setMnemonic(title.charAt(0));
      frame.getJMenuBar().add(menu(title));
    }
    tabs.select(settings.get("tab", ""));
    placement.place(frame, settings);
    settings.fault().ifPresent(notices::bad);
    pollers.forEach(Poller::start);
    frame.setVisible(true);
  }

  private void askToClose() {
    if (!jobs.isBusy()
        || dialogs.confirm(
            "Close the window?",
            "Work is under way, and closing stops it. What is queued stays queued.",
            "Close")) {
      close();
    }
  }

  /** Closes the window without asking, and stops its work in the background. */
  public void close() {
    if (closing) {
      return;
    }
    closing = true;
    WindowPlacement.remember(frame, settings);
    settings.put("tab", tabs.selected());
    List<Thread> working = jobs.close();
    notices.clear();
    frame.dispose();
    resources.add(settings::save);
    Daemons.create("trefoil-close", () -> release(working)).start();
  }

  private void release(List<Thread> working) {
    try {
      working.forEach(Daemons::join);
      for (Closeable resource : resources) {
        try {
          resource.close();
        } catch (IOException e) {
          System.err.println("trefoil: while closing the window: " + Wording.failure(e));
        }
      }
    } finally {
      closed.complete(null);
    }
  }

  /** Returns whether the window has been told to close. */
  public boolean isClosing() {
    return closing;
  }

  /** Completes once the window has closed and its work has stopped. */
  public CompletableFuture<Void> closed() {
    return closed.copy();
  }

  /** Waits, off the event thread, until the window has closed and its work has stopped. */
  public void awaitClosed() {
    closed.join();
  }

  public JFrame frame() {
    return frame;
  }

  public Tabs tabs() {
    return tabs;
  }

  public Jobs jobs() {
    return jobs;
  }

  public Notices notices() {
    return notices;
  }

  public Dialogs dialogs() {
    return dialogs;
  }

  public Settings settings() {
    return settings;
  }
}
