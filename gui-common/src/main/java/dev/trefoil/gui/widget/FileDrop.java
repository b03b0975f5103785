package dev.trefoil.gui.widget;

import java.awt.Component;
import java.awt.Container;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;

/** Takes files that are dropped or pasted on a component, and leaves the rest to the component. */
@SuppressWarnings("serial")
public final class FileDrop extends TransferHandler {
  private final @Nullable TransferHandler own;
  private final Consumer<List<Path>> taker;

  private FileDrop(@Nullable TransferHandler own, Consumer<List<Path>> taker) {
    this.own = own;
    this.taker = taker;
  }

  /** Accepts files on a component, and on all that is inside it now and takes none itself. */
  public static void on(JComponent component, Consumer<List<Path>> taker) {
    component.setTransferHandler(new FileDrop(component.getTransferHandler(), taker));
    onParts(component, taker);
  }

  /** A drop goes to the innermost component that has a handler, so those need ours too. */
  private static void onParts(Container parent, Consumer<List<Path>> taker) {
    for (Component child : parent.getComponents()) {
      if (child instanceof JComponent part && part.getTransferHandler() != null) {
        if (!(part.getTransferHandler() instanceof FileDrop)) {
          on(part, taker);
        }
      } else if (child instanceof Container inner) {
        onParts(inner, taker);
      }
    }
  }

  @Override
  public boolean canImport(TransferSupport transfer) {
    if (!transfer.isDataFlavorSupported(DataFlavor.javaFileListFlavor)) {
      return own != null && own.canImport(transfer);
    }
    // After a move, the file manager would delete the original.
    if (transfer.isDrop()) {
      if ((transfer.getSourceDropActions() & COPY) == 0) {
        return false;
      }
      transfer.setDropAction(COPY);
    }
    return true;
  }

  @Override
  public boolean importData(TransferSupport transfer) {
    if (!transfer.isDataFlavorSupported(DataFlavor.javaFileListFlavor)) {
      return own != null && own.importData(transfer);
    }
    try {
      List<?> files =
          (List<?>) transfer.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
      List<Path> paths = files.stream().map(file -> ((File) file).toPath()).toList();
      if (paths.isEmpty()) {
        return false;
      }
      // The other program waits until this returns, and the taker may open a dialog.
      SwingUtilities.invokeLater(() -> taker.accept(paths));
      return true;
    } catch (IOException
        | UnsupportedFlavorException
        | InvalidPathException withdrawnOrUnspellable) {
      return false;
    }
  }

  @Override
  public void exportToClipboard(JComponent source, Clipboard clipboard, int action) {
    if (own != null) {
      own.exportToClipboard(source, clipboard, action);
    }
  }
}
