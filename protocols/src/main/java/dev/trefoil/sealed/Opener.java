package dev.trefoil.sealed;

import dev.trefoil.internal.age.Header;
import dev.trefoil.internal.age.HpkeUnwrapper;
import dev.trefoil.internal.age.LookAheadStream;
import dev.trefoil.internal.age.MalformedException;
import dev.trefoil.internal.age.Passphrase;
import dev.trefoil.internal.age.PayloadReader;
import dev.trefoil.internal.age.Preamble;
import dev.trefoil.internal.age.Stanza;
import dev.trefoil.internal.io.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decrypts binary or armoured files with any of a set of keys, or with a passphrase. Immutable and
 * thread-safe.
 */
public final class Opener {
  private static final int DEFAULT_HEADER_LIMIT = 2 << 20;
  private static final int KINDS_SHOWN = 6;
  private static final int KIND_CHARACTERS_SHOWN = 32;

  private final List<AgeIdentity> identities;
  private final @Nullable Supplier<char[]> passphrase;
  private final int workLimit;
  private final int threads;
  private final int headerLimit;

  private Opener(
      List<AgeIdentity> identities,
      @Nullable Supplier<char[]> passphrase,
      int workLimit,
      int threads,
      int headerLimit) {
    this.identities = identities;
    this.passphrase = passphrase;
    this.workLimit = workLimit;
    this.threads = threads;
    this.headerLimit = headerLimit;
  }

  /** See {@link #with(Collection)}. */
  public static Opener with(AgeIdentity... identities) {
    return with(List.of(identities));
  }

  /**
   * Returns an opener that works on the caller's thread, and reads headers of up to 2 MiB and 1,024
   * recipients.
   *
   * @throws IllegalArgumentException if there is no identity
   */
  public static Opener with(Collection<AgeIdentity> identities) {
    if (identities.isEmpty()) {
      throw new IllegalArgumentException("opening a sealed file takes at least one key");
    }
    return new Opener(List.copyOf(identities), null, Passphrase.MAX_WORK, 1, DEFAULT_HEADER_LIMIT);
  }

  /**
   * Returns an opener for files that were sealed with a passphrase. The array is copied.
   *
   * @throws IllegalArgumentException if the passphrase is empty
   */
  public static Opener withPassphrase(char[] passphrase) {
    char[] own = Passphrase.copyOf(passphrase);
    return withPassphrase(() -> own.clone());
  }

  /**
   * Does the same with a source, such as a prompt, that is asked only for a file that needs a
   * passphrase. The array that it returns is wiped.
   */
  public static Opener withPassphrase(Supplier<char[]> source) {
    return new Opener(
        List.of(), Objects.requireNonNull(source), Passphrase.MAX_WORK, 1, DEFAULT_HEADER_LIMIT);
  }

  /**
   * Returns an opener that refuses a passphrase's work factor above this one. A file with the
   * factor f takes 2^f KiB of heap, and time in proportion. The usual factor is 18, and the limit
   * is at first 22, which is 4 GiB.
   *
   * @throws IllegalArgumentException unless the factor is 1 to 22
   */
  public Opener withWorkLimit(int workFactor) {
    return new Opener(
        identities, passphrase, Passphrase.checkWork(workFactor), threads, headerLimit);
  }

  /**
   * Returns an opener whose streams each use up to so many threads, the caller's included, and read
   * up to 2 MiB ahead. More than 16 count as 16.
   */
  public Opener onThreads(int count) {
    return new Opener(identities, passphrase, workLimit, Sealer.checkThreads(count), headerLimit);
  }

  /**
   * Returns an opener that refuses a longer header. This bounds the memory and time that a stranger
   * can make a server spend. Each of Trefoil's recipients takes at most 256 bytes, and the rest 70.
   */
  public Opener withHeaderLimit(int bytes) {
    if (bytes < 1) {
      throw new IllegalArgumentException("the header limit must be positive, not " + bytes);
    }
    return new Opener(identities, passphrase, workLimit, threads, bytes);
  }

  /**
   * Reads and checks the header, and returns a stream of the content, for one thread. Closing that
   * closes the source; if this method throws, the source stays open.
   *
   * <p>The stream releases only bytes that are authentic, 64 KiB at a time, but the content is
   * known to be whole only when the stream ends. A file that was cut, extended or changed makes it
   * throw {@link DamagedFileException} instead, then and on every later read.
   *
   * @throws NoMatchingKeyException if the file is for other keys, or another passphrase
   * @throws DamagedFileException if it has no sound header
   * @throws IOException also if the heap has no room for a passphrase's work
   */
  public InputStream open(InputStream sealed) throws IOException {
    try {
      LookAheadStream source = Preamble.open(sealed);
      Header header = Header.read(source, headerLimit);
      byte[] fileKey = unwrap(header.stanzas());
      try {
        header.authenticate(fileKey);
        return new OpeningStream(sealed, new PayloadReader(source, fileKey, threads));
      } finally {
        Bytes.wipe(fileKey);
      }
    } catch (MalformedException e) {
      throw new DamagedFileException(e);
    }
  }

  /** Returns the whole content, or throws as {@link #open(InputStream)} and its stream do. */
  public byte[] open(byte[] sealed) throws IOException {
    try (InputStream in = open(new ByteArrayInputStream(sealed))) {
      return in.readAllBytes();
    }
  }

  private byte[] unwrap(List<Stanza> stanzas) throws IOException {
    if (passphrase != null) {
      return unwrap(stanzas.get(0), passphrase);
    }
    for (AgeIdentity identity : identities) {
      for (Stanza stanza : stanzas) {
        byte[] fileKey = identity.unwrapper.unwrap(stanza);
        if (fileKey != null) {
          return fileKey;
        }
      }
    }
    throw new NoMatchingKeyException(explain(stanzas));
  }

  /** A header never has a passphrase's stanza beside another. */
  private byte[] unwrap(Stanza first, Supplier<char[]> source) throws IOException {
    if (!first.type().equals(Passphrase.TYPE)) {
      throw new NoMatchingKeyException(
          "the file is sealed to a key, not with a passphrase; open it with your secret key");
    }
    byte[] fileKey = Passphrase.unwrap(first, workLimit, source);
    if (fileKey == null) {
      throw new NoMatchingKeyException("the passphrase is wrong; check it, and try again");
    }
    return fileKey;
  }

  private String explain(List<Stanza> stanzas) throws MalformedException {
    if (stanzas.get(0).type().equals(Passphrase.TYPE)) {
      return "the file is sealed with a passphrase, not to a key; open it with that, and no key";
    }
    Set<String> kinds = new LinkedHashSet<>();
    for (Stanza stanza : stanzas.subList(0, Math.min(stanzas.size(), KINDS_SHOWN))) {
      String kind = HpkeUnwrapper.kindOf(stanza);
      kinds.add(kind.substring(0, Math.min(kind.length(), KIND_CHARACTERS_SHOWN)));
    }
    return String.format(
        "the file is not sealed to %s but to %s (%s%s); try another key, or ask for a copy"
            + " sealed to %s",
        identities.size() == 1 ? "this key" : "any of these keys",
        stanzas.size() == 1 ? "another" : stanzas.size() + " others",
        String.join(", ", kinds),
        stanzas.size() > KINDS_SHOWN ? ", ..." : "",
        identities.get(0).recipient());
  }
}
