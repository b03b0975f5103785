package dev.trefoil.gui.client;

import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.study.ChosenNumbers;
import dev.trefoil.messaging.study.PaperComparison;
import dev.trefoil.messaging.study.StudyListener;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.messaging.study.StudyResult;
import dev.trefoil.messaging.study.StudySession;
import dev.trefoil.messaging.study.StudyStep;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Runs a client's studies, and keeps their throwaway keys between messages. It knows no Swing, and
 * its calls block.
 */
final class StudyService implements Closeable {
  private final Client client;
  private final AtomicReference<@Nullable StudySession> session = new AtomicReference<>();

  StudyService(Client client) {
    this.client = client;
  }

  /**
   * Returns, at once, whether a message on these options would use the keys that both sides hold.
   */
  boolean hasKeysFor(StudyOptions options, ChosenNumbers chosen) {
    return openSession(options).filter(open -> open.hasKeys(chosen)).isPresent();
  }

  /** Gives both sides new keys, and returns the steps that made them. */
  List<StudyStep> generateKeys(StudyOptions options, ChosenNumbers chosen, StudyListener listener)
      throws IOException {
    return newSession(options).generateKeys(chosen, listener);
  }

  /** Sends a text, first making keys if there are none for these options. */
  StudyResult send(StudyOptions options, String text, ChosenNumbers chosen, StudyListener listener)
      throws IOException {
    Optional<StudySession> open = openSession(options);
    return (open.isPresent() ? open.get() : newSession(options)).send(text, chosen, listener);
  }

  /** Runs the paper's headline case on each of its engines, on keys of their own. */
  PaperComparison comparePaper(String text, StudyListener listener) throws IOException {
    close();
    return client.comparePaper(text, listener);
  }

  private Optional<StudySession> openSession(StudyOptions options) {
    return Optional.ofNullable(session.get())
        .filter(last -> last.isOpen() && last.options().equals(options));
  }

  private StudySession newSession(StudyOptions options) throws IOException {
    close();
    StudySession opened = client.study(options);
    session.set(opened);
    return opened;
  }

  /** Drops the keys. The next study makes new ones. */
  @Override
  public void close() {
    StudySession last = session.getAndSet(null);
    if (last != null) {
      last.close();
    }
  }
}
