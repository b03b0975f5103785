package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.records.Fingerprint;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/** Words that must all match a message, ignoring case. No words match every message. */
public final class Search {
  /** A shorter word would match many an id by chance. */
  private static final int LEAST_DIGITS = 8;

  private final List<String> words;

  /** Takes the words as they were typed. */
  public Search(String typed) {
    words = List.of(fold(typed).strip().split("\\s+"));
  }

  /**
   * Returns whether each word is part of the title or of the other side's name, or starts the
   * message's id or that side's fingerprint.
   */
  public boolean matches(String title, String id, String peerName, Fingerprint peer) {
    String folded = fold(title);
    for (String word : words) {
      if (!folded.contains(word)
          && !fold(peerName).contains(word)
          && !(word.length() >= LEAST_DIGITS
              && (id.startsWith(word) || peer.hex().startsWith(word)))) {
        return false;
      }
    }
    return true;
  }

  private static String fold(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }
}
