package dev.trefoil.fuzz.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.crypto.Ecdsa;
import dev.trefoil.crypto.Hpke;
import dev.trefoil.fuzz.harness.TooCostly;
import dev.trefoil.hash.Hash;
import dev.trefoil.internal.io.Bytes;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.messaging.records.Checksummed;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.IdentityFile;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Vault;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.AgeRecipient;
import dev.trefoil.sealed.NoMatchingKeyException;
import dev.trefoil.sealed.Opener;
import dev.trefoil.sealed.Sealer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Gets the fuzzer past lengths, signatures and encryption. A recipe is plain bytes, with brackets
 * around whatever is to be measured, signed or sealed. The fuzzer changes the recipe, and {@link
 * #bake} then does the rest, as a peer or a thief with the keys could.
 */
final class Recipes {
  /** What is done to the bytes between a pair of brackets. */
  enum Bracket {
    FIELD,
    LENGTH_AFTER,
    CHECKSUMMED,
    SIGNED,
    IN_VAULT,
    IN_ENVELOPE,
    IN_BODY;

    byte code() {
      return (byte) (FIRST_BRACKET + ordinal());
    }
  }

  /** UTF-8 has no bytes from here on, so text needs no escapes. */
  private static final int FIRST_BRACKET = 0xf7;

  private static final int CLOSE = 0xfe;
  private static final int ESCAPE = 0xff;
  private static final int DEEPEST = 8;
  private static final int MOST_SEALS = 12;
  private static final byte[] ENVELOPE_INFO = "trefoil/1 envelope".getBytes(UTF_8);
  private static final byte[] NOTHING = {};

  private final Identity author;
  private final EcSecretKey signingKey;
  private final Identity reader;
  private final Vault vault;
  private int sealsLeft;

  /** Signs as the author, and seals to the reader. */
  Recipes(Identity author, Identity reader) throws IOException, InvalidKeyException {
    this.author = author;
    this.reader = reader;
    vault = reader.vault();
    byte[] secrets = fields(IdentityFile.encode(author, new char[0])).get(3);
    signingKey = EcSecretKey.fromBytes(author.decryptionKey().curve(), fields(secrets).get(0));
  }

  byte[] bake(byte[] recipe) {
    sealsLeft = MOST_SEALS;
    return bake(ByteBuffer.wrap(recipe), 0);
  }

  private byte[] bake(ByteBuffer recipe, int depth) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    while (recipe.hasRemaining()) {
      int next = Byte.toUnsignedInt(recipe.get());
      if (next == CLOSE && depth > 0) {
        break;
      } else if (next == ESCAPE && recipe.hasRemaining()) {
        out.write(recipe.get());
      } else if (next >= FIRST_BRACKET && next < CLOSE && depth < DEEPEST) {
        out.writeBytes(apply(Bracket.values()[next - FIRST_BRACKET], bake(recipe, depth + 1)));
      } else {
        out.write(next);
      }
    }
    return out.toByteArray();
  }

  private byte[] apply(Bracket bracket, byte[] inner) {
    if (bracket.compareTo(Bracket.SIGNED) >= 0 && sealsLeft-- == 0) {
      throw new TooCostly();
    }
    return switch (bracket) {
      case FIELD -> field(inner);
      case LENGTH_AFTER -> Bytes.concat(inner, length(inner));
      case CHECKSUMMED -> Bytes.concat(inner, field(Hash.SHA256.digest(inner)));
      case SIGNED -> Bytes.concat(inner, field(Ecdsa.sign(signingKey, inner)));
      case IN_VAULT -> vault.seal(inner);
      case IN_ENVELOPE ->
          Hpke.seal(reader.decryptionKey().publicKey(), ENVELOPE_INFO, NOTHING, inner);
      case IN_BODY -> Sealer.to(AgeRecipient.of(reader.decryptionKey().publicKey())).seal(inner);
    };
  }

  /** Returns the recipe for a record, an envelope, a body or other bytes. */
  byte[] of(byte[] bytes) throws IOException {
    String start = new String(bytes, 0, Math.min(bytes.length, 4), ISO_8859_1);
    if (start.startsWith("TRF")) {
      return ofRecord(bytes);
    }
    try {
      return start.equals("age-")
          ? in(
              Bracket.IN_BODY,
              literal(Opener.with(AgeIdentity.of(reader.decryptionKey())).open(bytes)))
          : in(
              Bracket.IN_ENVELOPE,
              of(Hpke.open(reader.decryptionKey(), ENVELOPE_INFO, NOTHING, bytes)));
    } catch (GeneralSecurityException | NoMatchingKeyException notSealedToTheReader) {
      return literal(bytes);
    }
  }

  private byte[] ofRecord(byte[] record) throws IOException {
    RecordKind kind =
        Checksummed.isBare(record) ? RecordReader.of(record).kind() : RecordKind.CHECKSUMMED;
    if (kind == RecordKind.SEALED) {
      return in(Bracket.IN_VAULT, of(vault.open(record)));
    }
    List<byte[]> fields = fields(record);
    boolean signed =
        Set.of(RecordKind.TLS_BINDING, RecordKind.MANIFEST, RecordKind.RECEIPT).contains(kind)
            && Arrays.equals(fields.get(0), author.publicIdentity().encode());
    boolean lastIsComputed =
        signed || kind == RecordKind.IDENTITY_FILE || kind == RecordKind.CHECKSUMMED;
    byte[] recipe = Arrays.copyOf(record, RecordWriter.HEADER_BYTES);
    for (byte[] field : fields.subList(0, fields.size() - (lastIsComputed ? 1 : 0))) {
      recipe = Bytes.concat(recipe, in(Bracket.FIELD, of(field)));
    }
    return lastIsComputed ? in(signed ? Bracket.SIGNED : Bracket.CHECKSUMMED, recipe) : recipe;
  }

  /** Returns the recipe for records that each follow their length, as frames and the index do. */
  byte[] ofFrames(byte[] frames) throws IOException {
    byte[] recipe = NOTHING;
    for (byte[] record : split(ByteBuffer.wrap(frames))) {
      recipe = Bytes.concat(recipe, in(Bracket.FIELD, of(record)));
    }
    return recipe;
  }

  byte[] ofParcel(byte[] parcel) throws IOException {
    int end = parcel.length - Integer.BYTES;
    int label = end - ByteBuffer.wrap(parcel).getInt(end);
    return Bytes.concat(
        of(Arrays.copyOf(parcel, label)),
        in(Bracket.LENGTH_AFTER, of(Arrays.copyOfRange(parcel, label, end))));
  }

  /** Returns the recipe for exactly these bytes. */
  static byte[] literal(byte[] bytes) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (byte next : bytes) {
      if (Byte.toUnsignedInt(next) >= FIRST_BRACKET) {
        out.write(ESCAPE);
      }
      out.write(next);
    }
    return out.toByteArray();
  }

  private static byte[] in(Bracket bracket, byte[] recipe) {
    return Bytes.concat(new byte[] {bracket.code()}, recipe, new byte[] {(byte) CLOSE});
  }

  private static List<byte[]> fields(byte[] record) {
    return split(ByteBuffer.wrap(record).position(RecordWriter.HEADER_BYTES));
  }

  private static List<byte[]> split(ByteBuffer in) {
    List<byte[]> parts = new ArrayList<>();
    while (in.hasRemaining()) {
      byte[] part = new byte[in.getInt()];
      in.get(part);
      parts.add(part);
    }
    return parts;
  }

  private static byte[] field(byte[] content) {
    return Bytes.concat(length(content), content);
  }

  private static byte[] length(byte[] content) {
    return ByteBuffer.allocate(Integer.BYTES).putInt(content.length).array();
  }
}
