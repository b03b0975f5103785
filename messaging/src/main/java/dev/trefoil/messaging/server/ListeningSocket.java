package dev.trefoil.messaging.server;

import dev.trefoil.messaging.records.Address;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;

/** A bound socket, and the addresses by which it is known. */
record ListeningSocket(ServerSocket socket, Address address, Address advertised) {
  private static final int BACKLOG = 1024;

  static ListeningSocket on(ServerOptions options) throws IOException {
    ServerSocket socket = new ServerSocket();
    try {
      InetAddress local = InetAddress.getByName(options.bind());
      socket.setReuseAddress(true);
      socket.bind(new InetSocketAddress(local, options.port()), BACKLOG);
      int port = socket.getLocalPort();
      Address address = new Address(local.getHostAddress(), port);
      if (options.advertise().isPresent()) {
        return new ListeningSocket(socket, address, Address.parse(options.advertise().get(), port));
      }
      return new ListeningSocket(
          socket, address, local.isAnyLocalAddress() ? new Address(hostName(), port) : address);
    } catch (IOException | IllegalArgumentException e) {
      socket.close();
      throw new IOException(
          "cannot listen on %s port %s (%s); choose another address or port"
              .formatted(options.bind(), options.port(), e.getMessage()),
          e);
    }
  }

  private static String hostName() {
    try {
      return InetAddress.getLocalHost().getHostName();
    } catch (UnknownHostException e) {
      return "localhost";
    }
  }
}
