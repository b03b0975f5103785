package dev.trefoil.messaging.home;

/** What a peer may be called: one short line, without characters that hide or reorder text. */
final class PeerNames {
  private static final int MAX_LENGTH = 64;

  private PeerNames() {}

  /** Makes a usable name of whatever a client asks for. */
  static String clean(String wish) {
    String visible =
        wish.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cf}&&[^\\x{200c}\\x{200d}]]", "").strip();
    int length = Math.min(MAX_LENGTH, visible.codePointCount(0, visible.length()));
    return length == 0 ? "peer" : visible.substring(0, visible.offsetByCodePoints(0, length));
  }

  /** Returns a name that the home's owner chose, or refuses it. */
  static String require(String name) {
    if (!clean(name).equals(name.strip())) {
      throw new IllegalArgumentException(
          "a name is one line of 1 to " + MAX_LENGTH + " visible characters");
    }
    return name.strip();
  }
}
