package dev.trefoil.sealed;

import dev.trefoil.internal.age.Armour;
import dev.trefoil.internal.age.Header;
import dev.trefoil.internal.age.Passphrase;
import dev.trefoil.internal.age.PayloadWriter;
import dev.trefoil.internal.age.Stanza;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.internal.scheme.Randomness;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * Encrypts to a set of recipients, any of whom can open the result, or with a passphrase. Immutable
 * and thread-safe.
 */
public final class Sealer {
  /** Makes a header's stanzas. */
  private interface Addressing {
    List<Stanza> wrap(byte[] fileKey) throws IOException;
  }

  private final Addressing addressing;
  private final boolean armoured;
  private final int threads;

  private Sealer(Addressing addressing, boolean armoured, int threads) {
    this.addressing = addressing;
    this.armoured = armoured;
    this.threads = threads;
  }

  /** See {@link #to(Collection)}. */
  public static Sealer to(AgeRecipient... recipients) {
    return to(List.of(recipients));
  }

  /**
   * Returns a sealer that writes binary files on the caller's thread. Repeats count once.
   *
   * @throws IllegalArgumentException unless there are 1 to 1,024 recipients
   */
  public static Sealer to(Collection<AgeRecipient> recipients) {
    List<AgeRecipient> distinct =
        List.copyOf(recipients.size() > 1 ? new LinkedHashSet<>(recipients) : recipients);
    if (distinct.isEmpty() || distinct.size() > Header.MAX_STANZAS) {
      throw new IllegalArgumentException(
          "a sealed file takes 1 to " + Header.MAX_STANZAS + " recipients, not " + distinct.size());
    }
    return new Sealer(
        fileKey -> distinct.stream().map(each -> each.wrapper.wrap(fileKey)).toList(), false, 1);
  }

  /**
   * Returns a sealer whose files open with a passphrase, and with nothing else. Each file takes 256
   * MiB of heap and about a second, to seal and to open. The array is copied.
   *
   * @throws IllegalArgumentException if the passphrase is empty
   */
  public static Sealer withPassphrase(char[] passphrase) {
    return withPassphrase(passphrase, Passphrase.USUAL_WORK);
  }

  /**
   * Does the same with another work factor than 18. Each step doubles the memory and time that a
   * guess costs: the factor f takes 2^f KiB.
   *
   * @throws IllegalArgumentException also unless the factor is 1 to 22
   */
  public static Sealer withPassphrase(char[] passphrase, int workFactor) {
    int work = Passphrase.checkWork(workFactor);
    char[] own = Passphrase.copyOf(passphrase);
    return new Sealer(fileKey -> List.of(Passphrase.wrap(own, work, fileKey)), false, 1);
  }

  /** Returns a sealer that writes ASCII text, which is a third longer. */
  public Sealer armoured() {
    return new Sealer(addressing, true, threads);
  }

  /**
   * Returns a sealer whose streams each use up to so many threads, the caller's included, and up to
   * 2 MiB of buffers. More than 16 count as 16.
   */
  public Sealer onThreads(int count) {
    return new Sealer(addressing, armoured, checkThreads(count));
  }

  static int checkThreads(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("the number of threads must be at least 1, not " + count);
    }
    return count;
  }

  /**
   * Writes a header to the sink and returns the stream for the content.
   *
   * @throws IOException also if the heap has no room for a passphrase's work
   */
  public SealingStream seal(OutputStream sink) throws IOException {
    byte[] fileKey = new byte[Stanza.FILE_KEY_BYTES];
    Randomness.system().nextBytes(fileKey);
    try {
      List<Stanza> stanzas = addressing.wrap(fileKey);
      Armour armour = armoured ? new Armour(sink) : null;
      OutputStream binary = armour != null ? armour : sink;
      binary.write(Header.encode(stanzas, fileKey));
      return new SealingStream(sink, armour, new PayloadWriter(binary, fileKey, threads));
    } finally {
      Bytes.wipe(fileKey);
    }
  }

  /** Returns a whole sealed file. */
  public byte[] seal(byte[] content) {
    ByteArrayOutputStream sealed = new ByteArrayOutputStream();
    try (SealingStream out = seal(sealed)) {
      out.write(content);
      out.finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return sealed.toByteArray();
  }
}
