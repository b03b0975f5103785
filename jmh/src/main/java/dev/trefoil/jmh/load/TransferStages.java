package dev.trefoil.jmh.load;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.trefoil.hash.Hash;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.transfer.Tls;
import dev.trefoil.sealed.AgeRecipient;
import dev.trefoil.sealed.Sealer;
import dev.trefoil.sealed.SealingStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;

/** What each stage of a transfer takes alone, fed from memory. Times are in nanoseconds. */
final class TransferStages {
  private final Identity identity = Identity.generate(Identity.DEFAULT_CURVE);
  private final byte[] block = new byte[1 << 16];
  private final long size;

  TransferStages(long size) {
    this.size = size;
    new Random(1).nextBytes(block);
  }

  private void pour(OutputStream out) throws IOException {
    for (long left = size; left > 0; left -= block.length) {
      out.write(block, 0, (int) Math.min(left, block.length));
    }
  }

  long sealing() throws IOException {
    Sealer sealer = Sealer.to(AgeRecipient.of(identity.publicIdentity().encryptionKey()));
    long start = System.nanoTime();
    try (SealingStream out = sealer.seal(OutputStream.nullOutputStream())) {
      pour(out);
      out.finish();
    }
    return System.nanoTime() - start;
  }

  long hashing() throws IOException {
    long start = System.nanoTime();
    pour(new DigestOutputStream(OutputStream.nullOutputStream(), Hash.SHA256.newDigest()));
    return System.nanoTime() - start;
  }

  /** Writes a new file and syncs it. */
  long writing(Path file) throws IOException {
    long start = System.nanoTime();
    try (FileChannel channel = FileChannel.open(file, CREATE_NEW, WRITE)) {
      pour(Channels.newOutputStream(channel));
      channel.force(true);
    }
    return System.nanoTime() - start;
  }

  /** Uses the JDK's bare sockets and the channel's cipher suite, with a thread at each end. */
  long tls() throws IOException, InterruptedException, ExecutionException {
    SSLContext context = new Tls(identity).context();
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (ServerSocket listener =
            context.getServerSocketFactory().createServerSocket(0, 1, loopback);
        SSLSocket client =
            (SSLSocket) context.getSocketFactory().createSocket(loopback, listener.getLocalPort());
        Socket server = listener.accept()) {
      client.setEnabledCipherSuites(new String[] {"TLS_AES_128_GCM_SHA256"});
      FutureTask<Long> reader = new FutureTask<>(() -> drain(server.getInputStream()));
      new Thread(reader).start();
      client.startHandshake();
      long start = System.nanoTime();
      pour(client.getOutputStream());
      return reader.get() - start;
    }
  }

  /** Returns when the last byte came. */
  private long drain(InputStream in) throws IOException {
    byte[] buffer = new byte[block.length];
    for (long left = size; left > 0; left -= buffer.length) {
      in.readNBytes(buffer, 0, (int) Math.min(left, buffer.length));
    }
    return System.nanoTime();
  }
}
