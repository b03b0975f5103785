package dev.trefoil.system.sealed;

import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.Opener;
import dev.trefoil.sealed.Sealer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Holds 200 streams open in mid-file, and prints the bytes read and the threads started. */
final class ManyStreams {
  private ManyStreams() {}

  public static void main(String[] args) throws IOException {
    int threads = Thread.activeCount();
    AgeIdentity key = AgeIdentity.generateX25519();
    byte[] sealed = Sealer.to(key.recipient()).seal(new byte[140_000]);
    List<InputStream> streams = new ArrayList<>();
    long total = 0;
    for (int i = 0; i < 200; i++) {
      streams.add(Opener.with(key).open(new ByteArrayInputStream(sealed)));
      total += streams.get(i).readNBytes(70_000).length;
    }
    int started = Thread.activeCount() - threads;
    for (InputStream stream : streams) {
      total += stream.readAllBytes().length;
    }
    System.out.println(total + " bytes, " + started + " threads");
  }
}
