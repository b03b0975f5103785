package dev.trefoil.messaging.home;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.messaging.records.Address;
import dev.trefoil.messaging.records.Identity;
import dev.trefoil.messaging.records.PublicIdentity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairingTest {
  private static final Address ADDRESS = Address.parse("example.org");

  @TempDir Path folder;
  private Home home;

  @BeforeEach
  void makeHome() throws IOException {
    home = Home.openOrCreate(folder, new char[0]);
  }

  private static PublicIdentity someone() {
    return Identity.generate(Identity.DEFAULT_CURVE).publicIdentity();
  }

  private String token() throws IOException {
    return home.invitations().issue(ADDRESS, "", Duration.ofHours(1)).token();
  }

  @Test
  void aTokenIsKeptHashedAndServesOneIdentityUntilThatIsRevoked() throws IOException {
    String token = token();
    assertThat(Files.readString(folder.resolve("peers"), ISO_8859_1))
        .doesNotContain(token, new String(HexFormat.of().parseHex(token), ISO_8859_1));
    PublicIdentity alice = someone();
    Invitations invitations = home.invitations();
    assertThat(invitations.redeem(token, alice, "alice").name()).isEqualTo("alice");
    assertThat(invitations.redeem(token, alice, "other").name()).isEqualTo("alice");
    assertThatThrownBy(() -> invitations.redeem(token, someone(), "eve"))
        .hasMessageContaining("already used");

    Home.open(folder).peers().revoke(alice.fingerprint());
    assertThatThrownBy(() -> invitations.redeem(token, alice, ""))
        .hasMessageContaining("was revoked");
    assertThat(invitations.redeem(token(), alice, "").revoked()).isFalse();
  }

  @Test
  void expiredWithdrawnAndUnknownTokensPinNobody() throws Exception {
    Invitations invitations = home.invitations();
    String expired = invitations.issue(ADDRESS, "", Duration.ofMillis(1)).token();
    Thread.sleep(5);
    String withdrawn = token();
    invitations.withdraw(invitations.open().get(0).id());
    assertThatThrownBy(() -> invitations.redeem(expired, someone(), ""))
        .hasMessageContaining("expired");
    assertThatThrownBy(() -> invitations.redeem(withdrawn, someone(), ""))
        .hasMessageContaining("does not know");
    assertThat(home.peers().list()).isEmpty();
  }

  @Test
  void aClientCannotNameItselfIntoAnotherPeersPlace() throws IOException {
    Peer alice = home.invitations().redeem(token(), someone(), "alice");
    assertThat(home.invitations().redeem(token(), someone(), "ALICE\033\n").name())
        .isEqualTo("ALICE-2");
    assertThat(home.invitations().redeem(token(), someone(), "alice\u00a0").name())
        .isEqualTo("alice-3");
    assertThat(home.invitations().redeem(token(), someone(), "alice" + " ".repeat(70) + "x").name())
        .isEqualTo("alice-4");
    home.invitations().redeem(token(), someone(), alice.fingerprint().hex());
    home.invitations().redeem(token(), someone(), alice.fingerprint().brief());
    assertThat(home.peers().find(alice.fingerprint().hex()).name()).isEqualTo("alice");
    assertThat(home.peers().find(alice.fingerprint().grouped()).name()).isEqualTo("alice");
    assertThatThrownBy(() -> home.peers().find(alice.fingerprint().brief()))
        .hasMessageContaining("several peers");
  }

  @Test
  void anInvitationSurvivesBeingMailedButNotBeingCut() throws IOException {
    Invitation sent = home.invitations().issue(Address.parse("[::1]:99"), "", Duration.ofHours(1));
    String line = sent.toLine();
    String mailed = "Hi,\r\n> " + line.substring(0, 60) + "\r\n> " + line.substring(60) + "\r\nAda";
    assertThat(Invitation.parse(mailed)).isEqualTo(sent);
    assertThat(sent.toString()).doesNotContain(sent.token());
    assertThatThrownBy(() -> Invitation.parse(line.substring(0, line.length() - 1)))
        .hasMessageContaining("cut");
    assertThatThrownBy(() -> Invitation.parse(line.replace("/v1/", "/v2/")))
        .hasMessageContaining("version 2");
  }

  @Test
  void aHomeNeverTouchesFilesThatAreNotItsOwn() throws IOException {
    Path theirs = Files.writeString(folder.resolve("tmp/2026-notes.txt"), "mine");
    Path abandoned = Files.createFile(folder.resolve("tmp/999999999-00000000-0000000000000000"));
    home.store().sweep();
    assertThat(theirs).exists();
    assertThat(abandoned).doesNotExist();

    Path used = Files.createDirectory(folder.resolve("used"));
    Files.writeString(used.resolve("index"), "mine");
    assertThatThrownBy(() -> Home.openOrCreate(used, new char[0]))
        .hasMessageContaining("empty folder");
  }

  @ParameterizedTest
  @CsvSource({
    "example.org,example.org:7343",
    "10.0.0.1:80,10.0.0.1:80",
    "::1,[::1]:7343",
    "[2001:db8::1]:9,[2001:db8::1]:9"
  })
  void addressesReadAsPeopleWriteThem(String typed, String meant) {
    assertThat(Address.parse(typed)).hasToString(meant);
    assertThatThrownBy(() -> Address.parse(typed + "/x")).hasMessageContaining("HOST:PORT");
  }
}
