package dev.trefoil.messaging.home;

import dev.trefoil.support.Texts;

/** What a peer may be called: one short line, without characters that hide or reorder text. */
final class PeerNames {
  private static final int MAX_LENGTH = 64;

  private PeerNames() {}

  /** Makes a usable name of whatever a client asks for. */
  static String clean(String wish) {
    String visible = wish.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cf}&&[^\\x{200c}\\x{200d}]]", "");

    String name = Texts.start(plainSpaces(visible), MAX_LENGTH).strip();
    return name.isEmpty() ? "peer" : name;
  }

  /** A no-break space after "alice" would otherwise make a second name that looks the same. */
  private static String plainSpaces(String name) {
    return name.replaceAll("\\p{Zs}", " ").strip();
  }

  /** Returns a name that the home's owner chose, or refuses it. */
  static String require(String name) {
    String spaced = plainSpaces(name);
    if (!clean(name).equals(spaced)) {
      throw new IllegalArgumentException(
          "a name is one line of 1 to " + MAX_LENGTH + " visible characters");
    }
    return spaced;
  }
}
