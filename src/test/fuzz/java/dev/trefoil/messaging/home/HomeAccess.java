package dev.trefoil.messaging.home;

import java.io.IOException;
import java.util.List;

/** Lets the parsers' tests reach into this package. */
public final class HomeAccess {
  private HomeAccess() {}

  /** Returns every invitation that a home remembers, whatever the date. */
  public static List<IssuedInvitation> tickets(Home home) throws IOException {
    return List.copyOf(new RosterFile(home.store(), home.fingerprint()).current().tickets.values());
  }
}
