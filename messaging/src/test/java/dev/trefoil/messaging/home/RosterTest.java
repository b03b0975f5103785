package dev.trefoil.messaging.home;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Fingerprint;
import dev.trefoil.messaging.records.FormatException;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.IdentityFile;
import dev.trefoil.messaging.records.PublicIdentity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Who a home lets in, and how its owner changes that. */
class RosterTest {
  private static final Address ADDRESS = Address.parse("example.org");
  private static final Duration HOUR = Duration.ofHours(1);

  @TempDir Path folder;
  private Home home;
  private Peers peers;
  private Invitations invitations;

  @BeforeEach
  void makeHome() throws IOException {
    home = Home.openOrCreate(folder, new char[0]);
    peers = home.peers();
    invitations = home.invitations();
  }

  private static PublicIdentity someone() {
    return Identity.generate(Identity.DEFAULT_CURVE).publicIdentity();
  }

  private Peer paired(String name) throws IOException {
    return invitations.redeem(invitations.issue(ADDRESS, "", HOUR).token(), someone(), name);
  }

  private static void refused(String reason, ThrowingCallable call) {
    assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(reason);
  }

  @Test
  void onlyPairedPeersAreAuthorisedAndRenamingUndoesNoRevocation() throws IOException {
    Fingerprint alice = paired("alice").fingerprint();
    Fingerprint stranger = someone().fingerprint();
    assertThat(peers.authorise(alice).name()).isEqualTo("alice");
    assertThatThrownBy(() -> peers.authorise(stranger)).hasMessageContaining("not paired");
    refused("no peer has", () -> peers.revoke(stranger));
    assertThat(peers.revoke(alice).revoked()).isTrue();
    assertThat(peers.rename(alice, " Alice ").name()).isEqualTo("Alice");
    assertThatThrownBy(() -> Home.open(folder).peers().authorise(alice))
        .hasMessageContaining("was revoked");
    assertThat(peers.get(alice)).isPresent();
    assertThat(List.of(alice, stranger))
        .map(peers.names())
        .containsExactly("Alice", stranger.brief());
  }

  @Test
  void aNameMeansOnePeer() throws IOException {
    Peer alice = paired("alice");
    Peer bob = paired("bob");
    assertThat(List.of(paired("bob"), paired("bob"), paired("\n"), paired("x".repeat(65))))
        .map(Peer::name)
        .containsExactly("bob-2", "bob-3", "peer", "x".repeat(64));
    refused("already called", () -> peers.rename(bob.fingerprint(), "ALICE"));
    refused("one line", () -> peers.rename(bob.fingerprint(), "a\nb"));
    String digits = alice.fingerprint().hex();
    assertThat(peers.find(" BOB").identity()).isEqualTo(bob.identity());
    refused("no peer is called", () -> peers.find(digits.substring(0, 3)));
    refused("no peer is called", () -> peers.find(someone().fingerprint().hex()));
    assertThat(peers.find("x".repeat(64)).name()).hasSize(64);
  }

  @Test
  void fourDigitsNameAPeer() throws IOException {
    Peer alice = paired("alice");
    assertThat(peers.find(alice.fingerprint().hex().substring(0, 4))).isEqualTo(alice);
  }

  @Test
  void aClientTrustsOnlyTheServerThatItPairedWithLast() throws IOException {
    Peer client = paired("client");
    assertThat(peers.server()).isEmpty();
    Peer first = peers.pinServer(someone(), ADDRESS);
    Peer second = peers.pinServer(someone(), Address.parse("example.net"));
    Peers reread = Home.open(folder).peers();
    assertThat(reread.server().flatMap(Peer::address)).isEqualTo(second.address());
    assertThatThrownBy(() -> reread.authorise(first.fingerprint()))
        .hasMessageContaining("was revoked");
    assertThat(reread.authorise(client.fingerprint()).address()).isEmpty();
  }

  @Test
  void theOwnersNameForAPeerBeatsItsWishAndOutlivesPairingAgain() throws IOException {
    PublicIdentity bob = someone();
    String token = invitations.issue(ADDRESS, "bob", HOUR).token();
    assertThat(invitations.redeem(token, bob, "admin").name()).isEqualTo("bob");
    String again = invitations.issue(ADDRESS, "", HOUR).token();
    assertThat(invitations.redeem(again, bob, "admin").name()).isEqualTo("bob");
    assertThatThrownBy(() -> Home.open(folder).invitations().redeem(token, someone(), ""))
        .hasMessageContaining("already used");
  }

  @Test
  void anInvitationLastsUpToAYearAndIsWithdrawnOnlyWhileUnused() throws IOException {
    Duration year = Duration.ofDays(365);
    for (Duration bad : List.of(Duration.ZERO, HOUR.negated(), year.plusMillis(1))) {
      refused("365 days", () -> invitations.issue(ADDRESS, "", bad));
    }
    String token = invitations.issue(ADDRESS, "", year).token();
    String id = invitations.open().get(0).id();
    refused("no unused invitation", () -> invitations.withdraw("0".repeat(12)));
    invitations.redeem(token, someone(), "");
    assertThat(invitations.open()).isEmpty();
    refused("no unused invitation", () -> invitations.withdraw(id));
  }

  @Test
  void aUsedTokenDoesNotBringBackAPeerThatIsGone() throws IOException {
    PublicIdentity alice = someone();
    String token = invitations.issue(ADDRESS, "", HOUR).token();
    invitations.redeem(token, alice, "");
    new RosterFile(home.store(), home.fingerprint())
        .change(roster -> roster.peers.remove(alice.fingerprint()));
    assertThatThrownBy(() -> invitations.redeem(token, alice, ""))
        .hasMessageContaining("was revoked");
  }

  @Test
  void invitationsAreLimitedAndLongExpiredOnesMakeRoom() throws IOException {
    RosterFile file = new RosterFile(home.store(), home.fingerprint());
    file.change(
        roster -> {
          for (int i = 0; i < 10_000; i++) {
            Instant expired = Instant.now().minus(Duration.ofDays(i == 0 ? 31 : 29));
            String hash = "0".repeat(59) + (10_000 + i);
            roster.put(new IssuedInvitation(hash, "", expired, Optional.empty()));
          }
          return roster;
        });
    invitations.issue(ADDRESS, "", HOUR);
    assertThatThrownBy(() -> invitations.issue(ADDRESS, "", HOUR))
        .hasMessageContaining("at most 10000");
  }

  @Test
  void aDamagedRosterAuthorisesNobody() throws IOException {
    Fingerprint alice = paired("alice").fingerprint();
    Path file = folder.resolve("peers");

    byte[] record = new Roster().encode(true);
    assertThatThrownBy(() -> Roster.decode(Arrays.copyOf(record, record.length + 4)))
        .isInstanceOf(FormatException.class);
    Files.write(file, new byte[0]);
    for (Peers each : List.of(peers, Home.open(folder).peers())) {
      assertThatThrownBy(() -> each.authorise(alice)).hasMessageContaining("cannot be read");
    }
  }

  @Test
  void noFlippedBitNoCutAndNoRemovalAdmitsAnyoneOrPassesForALaterRelease() throws IOException {
    Fingerprint alice = paired("alice").fingerprint();
    peers.revoke(paired("bob").fingerprint());
    for (String name : List.of("peers", "identity")) {
      Path file = folder.resolve(name);
      byte[] good = Files.readAllBytes(file);
      for (int bit = 0; bit < 8 * good.length; bit++) {
        byte[] flipped = good.clone();
        flipped[bit / 8] ^= (byte) (1 << bit % 8);
        Files.write(file, flipped, StandardOpenOption.WRITE);
        assertThatThrownBy(() -> peers.authorise(alice))
            .hasMessageStartingWith(file + " is damaged");
      }
      for (int length = 0; length < good.length; length++) {
        Files.write(file, Arrays.copyOf(good, length));
        assertThatThrownBy(() -> peers.authorise(alice))
            .hasMessageStartingWith(file + " is damaged");
      }
      Files.delete(file);
      assertThatThrownBy(() -> peers.authorise(alice)).hasMessageStartingWith(file + " is missing");
      assertThatThrownBy(() -> Home.open(folder).peers().list())
          .hasMessageStartingWith(file + " is missing");
      Files.write(file, good);
      assertThat(peers.authorise(alice).name()).isEqualTo("alice");
    }
    Files.write(
        folder.resolve("identity"), IdentityFile.encode(Identity.generate("P-256"), new char[0]));
    assertThatThrownBy(() -> peers.authorise(alice)).hasMessageContaining("another identity");
  }

  @Test
  void aHomeThatIsNotYetUpgradedMayHaveNoList() throws IOException {
    Path old = Files.createDirectory(folder.resolve("old"));
    Identity identity = Identity.generate("P-256");
    Files.write(old.resolve("identity"), IdentityFile.encode(identity, new char[0]));
    RosterFile file = new RosterFile(new Store(old, new HomeDisk()), identity.fingerprint());
    assertThat(file.current().peers).isEmpty();
  }

  @Test
  void onlyADamagedListIsResetAndItsBytesAreKept() throws IOException {
    Fingerprint alice = paired("alice").fingerprint();
    assertThat(peers.fault()).isEmpty();
    refused("is sound", peers::reset);
    Files.writeString(folder.resolve("peers"), "rot");
    assertThat(peers.fault().orElseThrow()).contains("--reset");
    assertThat(peers.names().apply(alice)).isEqualTo(alice.brief());
    peers.reset();
    assertThat(folder.resolve("peers.damaged")).hasContent("rot");
    Files.delete(folder.resolve("peers"));
    peers.reset();
    assertThat(peers.list()).isEmpty();
    Files.delete(folder.resolve("peers"));
    Files.createSymbolicLink(folder.resolve("peers"), folder.resolve("peers"));
    assertThatThrownBy(peers::reset).hasMessageContaining("cannot be read");
  }

  @Test
  void aTextHoldsOneInvitationHoweverOftenItIsQuoted() throws IOException {
    Invitation one = invitations.issue(ADDRESS, "", HOUR);
    String line = one.toLine() + "\n";
    assertThat(Invitation.parse(line + line)).isEqualTo(one);
    String other = invitations.issue(ADDRESS, "", HOUR).toLine();
    refused("several invitations", () -> Invitation.parse(line + other));
    refused("not an invitation", () -> Invitation.parse("hello"));
    Address moved = Address.parse("example.net");
    assertThat(one.via(moved)).isEqualTo(new Invitation(moved, home.fingerprint(), one.token()));
    assertThat(one.toString()).contains("example.org");
    refused("64 hexadecimal", () -> Fingerprint.parse(home.fingerprint().brief()));
  }
}
