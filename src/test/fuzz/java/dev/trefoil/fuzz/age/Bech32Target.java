package dev.trefoil.fuzz.age;

import static dev.trefoil.fuzz.harness.Target.require;
import static dev.trefoil.fuzz.harness.Target.requireEqual;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.fuzz.harness.Choice;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.internal.age.Bech32;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.AgeRecipient;
import dev.trefoil.sealed.Sealer;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Any bytes as a key under a sound checksum, and as a recipient's text itself. */
public final class Bech32Target implements Target {
  private static final String SECRET = "AGE-SECRET-KEY-";
  private static final String AS_TEXT = "";
  private static final List<String> PREFIXES =
      List.of("age", "age1tag", "age1trefoil", SECRET, AS_TEXT);

  @Override
  public List<byte[]> seeds() throws InvalidKeyException {
    List<AgeIdentity> identities = new AgeSamples().identities;
    List<String> keys = new ArrayList<>(List.of(identities.get(0).exportSecret()));
    identities.forEach(identity -> keys.add(identity.recipient().toString()));
    List<byte[]> seeds =
        new ArrayList<>(List.of(Choice.input(PREFIXES, AS_TEXT, keys.get(1).getBytes(UTF_8))));
    for (String key : keys) {
      if (key.startsWith("ssh-")) {
        seeds.add(Choice.input(PREFIXES, AS_TEXT, key.getBytes(UTF_8)));
      } else {
        String prefix = key.substring(0, key.lastIndexOf('1'));
        seeds.add(Choice.input(PREFIXES, prefix, Bech32.decode(key, prefix)));
      }
    }
    return seeds;
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    Choice<String> choice = Choice.of(PREFIXES, input);
    String prefix = choice.chosen();
    String text =
        prefix.equals(AS_TEXT)
            ? new String(choice.rest(), UTF_8).strip()
            : Bech32.encode(prefix, choice.rest());
    Optional<AgeRecipient> recipient =
        Target.attempt(
            InvalidKeyException.class,
            () ->
                prefix.equals(SECRET)
                    ? AgeIdentity.parse(text).recipient()
                    : AgeRecipient.parse(text));
    if (recipient.isPresent()) {
      requireEqual(
          AgeRecipient.parse(recipient.get().toString()),
          recipient.get(),
          "a recipient survives being written");
      require(
          Sealer.to(recipient.get()).seal(new byte[0]).length > 0, "a recipient can be sealed to");
    }
    return recipient.isPresent();
  }
}
