package dev.trefoil.gui.shell;

import com.formdev.flatlaf.util.UIScale;
import dev.trefoil.gui.widget.Logo;
import dev.trefoil.gui.widget.Prose;
import dev.trefoil.gui.widget.Ui;
import dev.trefoil.gui.widget.Wording;
import java.awt.Component;
import java.awt.Dialog;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import javax.swing.JTextField;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;

/** A window's questions. File choosers start in the folder that was used last. */
public final class Dialogs {
  private static final String FOLDER = "folder";
  private static final int TEXT_WIDTH = 450;

  private final @Nullable JFrame owner;
  private final Settings settings;

  Dialogs(@Nullable JFrame owner, Settings settings) {
    this.owner = owner;
    this.settings = settings;
  }

  /** Returns an empty form of labels and fields, under an explanation. */
  public static JPanel form(String explanation) {
    JPanel form = Ui.panel("insets 4, wrap 2, gap 10 8", "[][0:0,grow,fill]", "");
    addText(form, explanation, "plain");
    return form;
  }

  /** Adds a paragraph to a form. */
  public static Prose addText(JPanel form, String words, String styles) {
    Prose text = new Prose(words, styles);
    text.wrapAt(UIScale.scale(TEXT_WIDTH));
    form.add(text, "span, gapbottom 4, width " + TEXT_WIDTH + "!");
    return text;
  }

  /** Asks before something that cannot be undone. Enter cancels. */
  public boolean confirm(String title, String explanation, String verb) {
    return show(title, form(explanation), "Cancel", verb, "Cancel");
  }

  /** Shows a form. Returns whether the user went ahead. */
  public boolean ask(String title, JPanel form, String verb) {
    return show(title, form, verb, verb, "Cancel");
  }

  /**
   * Shows a form until the user cancels or its content is usable.
   *
   * @param reader throws IllegalArgumentException, with a reason that the form then shows
   */
  public <T> Optional<T> ask(String title, JPanel form, String verb, Supplier<T> reader) {
    Prose problem = Ui.named(addText(form, "", "bad"), "Problem");
    problem.setVisible(false);
    while (ask(title, form, verb)) {
      try {
        return Optional.of(reader.get());
      } catch (IllegalArgumentException e) {
        problem.display(Wording.failure(e));
        problem.wrapAt(UIScale.scale(TEXT_WIDTH));
        problem.setVisible(true);
      }
    }
    return Optional.empty();
  }

  /** Asks for a password. The caller wipes it. */
  public Optional<char[]> password(String title, String explanation) {
    JPanel form = form(explanation);
    JPasswordField field = Ui.field(form, "Password", new JPasswordField(), "");
    return ask(title, form, "Unlock") ? Optional.of(field.getPassword()) : Optional.empty();
  }

  /** Shows a result, with one thing that may be done with it. Returns whether it was chosen. */
  public boolean offer(String title, JComponent content, String verb) {
    return show(title, content, verb, verb, "Close");
  }

  /** Shows something that needs no answer. */
  public void tell(String title, JComponent content) {
    show(title, content, "Close", "Close");
  }

  /** Returns whether the first button was chosen. */
  private boolean show(String title, JComponent content, String onEnter, String... buttons) {
    JOptionPane pane =
        new JOptionPane(
            content,
            JOptionPane.PLAIN_MESSAGE,
            JOptionPane.DEFAULT_OPTION,
            null,
            buttons,
            onEnter) {
          @Override
          public void selectInitialValue() {
            super.selectInitialValue();
            Stream.of(content.getComponents())
                .filter(JTextField.class::isInstance)
                .findFirst()
                .ifPresent(Component::requestFocusInWindow);
          }
        };
    JDialog dialog = pane.createDialog(owner, title);
    if (owner != null) {
      dialog.setModalityType(Dialog.ModalityType.DOCUMENT_MODAL);
    } else {
      dialog.setIconImage(Logo.image());
    }
    dialog.setVisible(true);
    dialog.dispose();
    return buttons[0].equals(pane.getValue());
  }

  /** Asks for one file that exists. */
  public Optional<Path> openFile(String title) {
    JFileChooser chooser = chooser(title);
    return chosen(chooser, chooser.showOpenDialog(owner));
  }

  /** Asks for any number of files; none if the user cancels. */
  public List<Path> openFiles(String title, String verb) {
    return openSeveral(title, verb, JFileChooser.FILES_ONLY);
  }

  /** Like {@link #openFiles}, and folders may be among them. */
  public List<Path> openFilesOrFolders(String title, String verb) {
    return openSeveral(title, verb, JFileChooser.FILES_AND_DIRECTORIES);
  }

  private List<Path> openSeveral(String title, String verb, int mode) {
    JFileChooser chooser = chooser(title);
    chooser.setFileSelectionMode(mode);
    chooser.setMultiSelectionEnabled(true);
    return chosen(chooser, chooser.showDialog(owner, verb)).isEmpty()
        ? List.of()
        : paths(chooser.getSelectedFiles());
  }

  /** Asks for a folder to save into. */
  public Optional<Path> folder(String title) {
    JFileChooser chooser = chooser(title);
    chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
    Optional<Path> folder = chosen(chooser, chooser.showDialog(owner, "Save here"));
    folder.ifPresent(path -> settings.put(FOLDER, path));
    return folder;
  }

  /** Asks for the name of a new file, again and again while the name is taken. */
  public Optional<Path> newFile(String title, Path suggestion) {
    JFileChooser chooser = chooser(title);
    chooser.setSelectedFile(chooser.getCurrentDirectory().toPath().resolve(suggestion).toFile());
    return unusedName(title, chooser, file -> file);
  }

  /**
   * Asks for a new file of one of some kinds. A name that ends in none of their extensions gets
   * that of the chosen kind.
   *
   * @param first the index of the kind that is chosen at first
   * @param options stand beside the list of files
   */
  public Optional<Path> newFile(
      String title,
      String name,
      List<FileNameExtensionFilter> kinds,
      int first,
      @Nullable JComponent options) {
    JFileChooser chooser = chooser(title);
    chooser.setAcceptAllFileFilterUsed(false);
    kinds.forEach(chooser::addChoosableFileFilter);
    chooser.setFileFilter(kinds.get(first));
    chooser.setAccessory(options);
    chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), name));
    return unusedName(
        title,
        chooser,
        file -> {
          String ending = kinds.get(kinds.indexOf(chooser.getFileFilter())).getExtensions()[0];
          return kinds.stream().anyMatch(kind -> kind.accept(file.toFile()))
              ? file
              : file.resolveSibling(file.getFileName() + "." + ending);
        });
  }

  private Optional<Path> unusedName(
      String title, JFileChooser chooser, UnaryOperator<Path> complete) {
    while (true) {
      Optional<Path> file = chosen(chooser, chooser.showSaveDialog(owner)).map(complete);
      if (file.isEmpty() || !Files.exists(file.get(), LinkOption.NOFOLLOW_LINKS)) {
        return file;
      }
      tell(
          title,
          form(
              Wording.line(String.valueOf(file.get().getFileName()))
                  + " already exists, and Trefoil overwrites nothing. Choose another name."));
    }
  }

  private JFileChooser chooser(String title) {
    JFileChooser chooser = new JFileChooser(settings.get(FOLDER, System.getProperty("user.dir")));
    chooser.setDialogTitle(title);
    return chooser;
  }

  private Optional<Path> chosen(JFileChooser chooser, int answer) {
    if (answer != JFileChooser.APPROVE_OPTION) {
      return Optional.empty();
    }
    settings.put(FOLDER, chooser.getCurrentDirectory());
    File file = chooser.getSelectedFile();
    return file == null ? Optional.empty() : paths(file).stream().findFirst();
  }

  /** Returns none, and says why, if the locale cannot spell one of the names. */
  private List<Path> paths(File... files) {
    try {
      return Stream.of(files).map(File::toPath).toList();
    } catch (InvalidPathException e) {
      tell("This name cannot be used", form(Wording.failure(e)));
      return List.of();
    }
  }
}
