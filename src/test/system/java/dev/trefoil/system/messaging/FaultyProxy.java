package dev.trefoil.system.messaging;

import dev.trefoil.messaging.records.Address;
import dev.trefoil.support.Daemons;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** A loopback proxy that applies one planned fault to each connection, until none is left. */
final class FaultyProxy implements AutoCloseable {
  /** What happens to the stream when it reaches a given byte. */
  record Fault(boolean towardsServer, long at, Action action) {}

  interface Action {
    /** Returns false to cut the connection. */
    boolean strike(byte[] buffer, int index) throws InterruptedException;
  }

  static final Action CUT = (buffer, index) -> false;
  static final Action FLIP =
      (buffer, index) -> {
        buffer[index] ^= 0x10;
        return true;
      };

  final Queue<Fault> plan = new ConcurrentLinkedQueue<>();
  final AtomicInteger struck = new AtomicInteger();

  /** The bytes that were passed on, in both directions. */
  final AtomicLong carried = new AtomicLong();

  private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  volatile Address target;

  FaultyProxy(Address target) throws IOException {
    this.target = target;
    Daemons.create("proxy", this::acceptAll).start();
  }

  static Action delay(long millis) {
    return (buffer, index) -> {
      Thread.sleep(millis);
      return true;
    };
  }

  Address address() {
    return new Address(listener.getInetAddress().getHostAddress(), listener.getLocalPort());
  }

  private void acceptAll() {
    while (!listener.isClosed()) {
      try {
        join(listener.accept());
      } catch (IOException closed) {
        return;
      }
    }
  }

  private void join(Socket client) {
    try {
      Socket server = new Socket(target.host(), target.port());
      Fault fault = plan.poll();
      boolean up = fault != null && fault.towardsServer();
      Daemons.create("proxy-up", () -> pump(client, server, up ? fault : null)).start();
      Daemons.create("proxy-down", () -> pump(server, client, up ? null : fault)).start();
    } catch (IOException serverIsDown) {
      Daemons.closeQuietly(client);
    }
  }

  private void pump(Socket from, Socket to, Fault fault) {
    try (from;
        to) {
      to.setTcpNoDelay(true);
      InputStream in = from.getInputStream();
      OutputStream out = to.getOutputStream();
      byte[] buffer = new byte[1 << 15];
      long passed = 0;
      for (int count = in.read(buffer); count >= 0; passed += count, count = in.read(buffer)) {
        int sent = 0;
        if (fault != null && fault.at() >= passed && fault.at() < passed + count) {
          sent = (int) (fault.at() - passed);
          out.write(buffer, 0, sent);
          carried.addAndGet(sent);
          boolean goOn = fault.action().strike(buffer, sent);
          struck.incrementAndGet();
          if (!goOn) {
            return;
          }
        }
        out.write(buffer, sent, count - sent);
        carried.addAndGet(count - sent);
      }
    } catch (IOException | InterruptedException eitherSideIsGone) {
      Daemons.closeQuietly(to);
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }
}
