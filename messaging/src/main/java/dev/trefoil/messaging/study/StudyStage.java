package dev.trefoil.messaging.study;

import java.util.Locale;

/** The steps of a study exchange, in order. The first four make the keys. */
public enum StudyStage {
  CLIENT_KEYS("Generate keys", false),
  SERVER_KEYS("Generate keys", true),
  SERVER_AGREE("Shared secret", true),
  CLIENT_AGREE("Shared secret", false),
  EMBED("Message to points", false),
  ENCRYPT("Encrypt", false),
  SIGN("Sign", false),
  VERIFY("Verify", true),
  DECRYPT("Decrypt", true);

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

  boolean makesKeys() {
    return compareTo(EMBED) < 0;
  }

  /** Returns how many scalar multiplications the stage takes for a message of so many points. */
  int multiplications(int blocks) {
    return switch (this) {
      case CLIENT_KEYS, SERVER_KEYS, SERVER_AGREE, CLIENT_AGREE, SIGN -> 1;
      case EMBED -> 0;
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
