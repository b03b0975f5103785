package dev.trefoil.messaging.home;

import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Fingerprint;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a client needs to pair with a server, once. Whoever holds it can pair, so only {@link
 * #toLine} shows the token.
 *
 * @param token 32 hexadecimal digits
 */
public record Invitation(Address address, Fingerprint server, String token) {
  /** The length of a token in bytes. */
  public static final int TOKEN_BYTES = 16;

  private static final Pattern START =
      Pattern.compile("(?i)trefoil://([^/]{1,300})/v([0-9]{1,9})/");
  private static final Pattern REST = Pattern.compile("(?i)([0-9a-f]{64})/([0-9a-f]{32})");

  /**
   * Reads an invitation, also when mail has wrapped it, quoted it or put words around it.
   *
   * @throws IllegalArgumentException if the text holds none, or several
   */
  public static Invitation parse(String text) {
    String joined = text.replaceAll("[\\h\\v>\\p{Cf}]", "");
    Matcher start = START.matcher(joined);
    if (!start.find()) {
      throw new IllegalArgumentException(
          "that is not an invitation; one starts with trefoil:// and comes from 'trefoil invite'");
    }
    Invitation first = at(start, joined);
    while (start.find()) {
      if (!at(start, joined).equals(first)) {
        throw new IllegalArgumentException("there are several invitations here; give only one");
      }
    }
    return first;
  }

  private static Invitation at(Matcher start, String text) {
    if (!start.group(2).equals("1")) {
      throw new IllegalArgumentException(
          "the invitation has version " + start.group(2) + "; update Trefoil to use it");
    }
    Matcher rest = REST.matcher(text).region(start.end(), text.length());
    if (!rest.lookingAt()) {
      throw new IllegalArgumentException("the invitation is cut or changed; copy the whole line");
    }
    return new Invitation(
        Address.parse(start.group(1)),
        Fingerprint.parse(rest.group(1)),
        rest.group(2).toLowerCase(Locale.ROOT));
  }

  /** Returns the same invitation for a server that is reached at another address. */
  public Invitation via(Address other) {
    return new Invitation(other, server, token);
  }

  /** Returns the line to hand to the person who is invited. */
  public String toLine() {
    return "trefoil://" + address + "/v1/" + server + "/" + token;
  }

  @Override
  public String toString() {
    return "Invitation to " + address;
  }
}
