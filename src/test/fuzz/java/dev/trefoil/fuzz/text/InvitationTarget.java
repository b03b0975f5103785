package dev.trefoil.fuzz.text;

import static dev.trefoil.fuzz.harness.Target.requireEqual;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.messaging.home.Invitation;
import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.Randoms;
import java.util.List;
import java.util.Optional;

/** Invitations and addresses, which are only parsed here: never looked up, never dialled. */
public final class InvitationTarget implements Target {
  @Override
  public List<byte[]> seeds() {
    Invitation invitation =
        new Invitation(
            Address.parse("drop.example.org"),
            new Fingerprint(Randoms.hex(Fingerprint.BYTES)),
            Randoms.hex(Invitation.TOKEN_BYTES));
    Address scoped = new Address("2001:db8::1%eth0", 9);
    return Target.texts(
        invitation.toLine(),
        "Hello,\r\n> " + invitation.via(scoped).toLine() + "\r\nAda",
        scoped.toString(),
        "192.0.2.1",
        "::1");
  }

  @Override
  public boolean accepts(byte[] input) throws Exception {
    String text = new String(input, UTF_8);
    Optional<Invitation> invitation =
        Target.attempt(IllegalArgumentException.class, () -> Invitation.parse(text));
    invitation.ifPresent(
        read ->
            requireEqual(
                Invitation.parse(read.toLine()), read, "an invitation survives being written"));
    Optional<Address> address =
        Target.attempt(IllegalArgumentException.class, () -> Address.parse(text));
    address.ifPresent(
        read ->
            requireEqual(
                Address.parse(read.toString()), read, "an address survives being written"));
    return invitation.isPresent() || address.isPresent();
  }
}
