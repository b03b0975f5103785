package dev.trefoil.messaging.transfer;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;

/** A socket with no network: it reads a script and then its end, and keeps what is written. */
public final class ScriptedSocket extends Socket {
  private final InputStream script;
  private final ByteArrayOutputStream written = new ByteArrayOutputStream();

  public ScriptedSocket(byte[] script) {
    this.script = new ByteArrayInputStream(script);
  }

  public byte[] written() {
    return written.toByteArray();
  }

  @Override
  public InputStream getInputStream() {
    return script;
  }

  @Override
  public OutputStream getOutputStream() {
    return written;
  }

  @Override
  public InetAddress getInetAddress() {
    return InetAddress.getLoopbackAddress();
  }

  @Override
  public void setSoTimeout(int millis) {}
}
