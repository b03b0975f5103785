package dev.trefoil.messaging.records;

import dev.trefoil.support.Failures;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A host name or IP address, and a TCP port. */
public record Address(String host, int port) {
  /** The port on which a server listens unless told otherwise. */
  public static final int DEFAULT_PORT = 7343;

  private static final String NAME = "[A-Za-z0-9._-]{1,253}";
  private static final String IPV6 =
      "[0-9A-Fa-f.]{0,4}:[0-9A-Fa-f.]{0,4}:[0-9A-Fa-f:.]{0,40}(?:%[\\w.-]{1,32})?";
  private static final Pattern HOST = Pattern.compile(NAME + "|" + IPV6);
  private static final Pattern WITH_PORT =
      Pattern.compile("(?:(" + NAME + ")|\\[(" + IPV6 + ")\\])(?::([0-9]{1,5}))?");

  /** Checks the form of the host and the range of the port. */
  public Address {
    if (!HOST.matcher(host).matches()) {
      throw new IllegalArgumentException(
          "'" + host + "' is not an address; write HOST, HOST:PORT or [IPV6]:PORT");
    }
    if (port < 1 || port > 65535) {
      throw new IllegalArgumentException("a port is a number from 1 to 65535, not " + port);
    }
  }

  /** Reads {@code HOST[:PORT]}, where the port defaults to {@link #DEFAULT_PORT}. */
  public static Address parse(String text) {
    return parse(text, DEFAULT_PORT);
  }

  /** Reads {@code HOST[:PORT]}. An IPv6 address needs brackets only before a port. */
  public static Address parse(String text, int defaultPort) {
    Matcher parts = WITH_PORT.matcher(text.strip());
    if (!parts.matches()) {
      return new Address(text.strip(), defaultPort);
    }
    return new Address(
        parts.group(1) != null ? parts.group(1) : parts.group(2),
        parts.group(3) != null ? Integer.parseInt(parts.group(3)) : defaultPort);
  }

  /** Reads an address from a record's next field. */
  public static Address read(RecordReader in) throws FormatException {
    try {
      return parse(in.text());
    } catch (IllegalArgumentException e) {
      throw new FormatException(Failures.explain(e));
    }
  }

  @Override
  public String toString() {
    return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
  }
}
