package dev.trefoil.messaging.study;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The steps of a study exchange, in order. Those before {@link #EMBED} make the keys. */
public enum StudyStage {
  CLIENT_WARM_UP("Warm up", false),
  CLIENT_KEYS("Generate keys", false),
  SERVER_WARM_UP("Warm up", true),
  SERVER_KEYS("Generate keys", true),
  SERVER_AGREE("Shared secret", true),
  CLIENT_AGREE("Shared secret", false),
  EMBED("Message to points", false),
  ENCRYPT("Encrypt", false),
  SIGN("Sign", false),
  VERIFY("Verify", true),
  DECRYPT("Decrypt", true);

  /** The stages of every exchange. The warm-ups are the lanes engine's alone, and in no total. */
  public static final List<StudyStage> TIMED =
      Stream.of(values()).filter(stage -> !stage.warmsUp()).toList();

  private final String title;
  private final boolean onServer;

  StudyStage(String title, boolean onServer) {
    this.title = title;
    this.onServer = onServer;
  }

  /** Returns a heading, such as "Encrypt". */
  public String title() {
    return title;
  }

  public boolean onServer() {
    return onServer;
  }

  /** Returns "client" or "server". */
  public String side() {
    return onServer ? "server" : "client";
  }

  boolean warmsUp() {
    return this == CLIENT_WARM_UP || this == SERVER_WARM_UP;
  }

  boolean makesKeys() {
    return compareTo(EMBED) < 0;
  }

  /** Returns how many scalar multiplications the stage takes for a message of so many points. */
  int multiplications(int blocks) {
    return switch (this) {
      case CLIENT_KEYS, SERVER_KEYS, SERVER_AGREE, CLIENT_AGREE, SIGN -> 1;
      case CLIENT_WARM_UP, SERVER_WARM_UP, EMBED -> 0;
      case ENCRYPT -> 2 * blocks;
      case VERIFY -> 2;
      case DECRYPT -> blocks;
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
