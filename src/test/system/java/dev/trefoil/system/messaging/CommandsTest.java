package dev.trefoil.system.messaging;

import static dev.trefoil.system.messaging.Invocation.piped;
import static dev.trefoil.system.messaging.Invocation.trefoil;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands, as a user runs them beside a running server. */
class CommandsTest {

  @TempDir Path folder;
  private Rig rig;
  private String server;
  private String alice;

  @BeforeEach
  void pair() throws IOException {
    rig = new Rig(folder);
    server = "--home=" + folder.resolve("server");
    alice = "--home=" + folder.resolve("alice");
    String invitation = trefoil("invite", server, "--name", "alice").ok();
    assertThat(invitation).hasLineCount(1);
    assertThat(piped(invitation, "pair", alice, "-").ok()).contains("Paired");
  }

  @AfterEach
  void stop() throws IOException {
    rig.close();
  }

  @Test
  void aFileGoesFromSendToExportAndBothSignaturesCheckOffline() throws IOException {
    Path file = Files.writeString(folder.resolve("report.txt"), "figures");
    assertThat(trefoil("send", alice, "--text", "@see مرحبا", file).ok()).hasLineCount(2);
    List<JsonObject> found = trefoil("inbox", server, "--search", "REPORT", "--json").rows();
    assertThat(found).hasSize(1);
    assertThat(found.get(0).get("from").getAsString()).isEqualTo("alice");
    String id = found.get(0).get("id").getAsString().substring(0, 8);

    Path receipt = folder.resolve("receipt");
    trefoil("receipt", alice, id, "-o", receipt).ok();
    trefoil("receipt", alice, id, "-o", receipt).fails(2, "--force");
    Files.writeString(receipt, Files.readString(receipt).replace("\n", "\r\n"), UTF_16);
    Object signer = rig.mailbox.home().fingerprint().grouped();
    assertThat(trefoil("receipt", "--check", receipt, "--content", file, "--signer", signer).ok())
        .contains("Valid receipt", "report.txt");
    trefoil("receipt", "--check", receipt, "--content", receipt).fails(1, "is not the content");
    String manifest = trefoil("inbox", server, "--manifest", id).ok();
    assertThat(piped(manifest, "receipt", "--check", "-").ok()).contains("signed by the sender");
    piped(manifest, "receipt", "--check", "-", "--signer", signer).fails(1, "someone else");

    trefoil("inbox", server, "--delete").fails(2, "what to delete");
    trefoil("inbox", server, "--export", folder.resolve("out"), "--delete", id).ok();
    assertThat(folder.resolve("out/report.txt")).hasContent("figures");
    assertThat(trefoil("inbox", server, "--show").ok()).isEqualTo("@see مرحبا\n");
  }

  @Test
  void sendSucceedsOnlyWithAReceiptAndOtherwiseSaysWhatIsQueued() throws IOException {
    trefoil("send", alice, "--text", "never", folder.resolve("missing")).fails(2, "no such file");
    rig.close();
    piped("data", "send", alice, "--wait", "0", "--name", "piped.bin", "-")
        .fails(1, "cannot reach the server", "Still queued: piped.bin");
    assertThat(trefoil("outbox", alice, "--json").rows()).hasSize(1);
    assertThat(trefoil("status", server).ok()).contains("stopped");

    rig.restart(0);
    trefoil("pair", alice, "--address", rig.server.address()).ok();
    assertThat(trefoil("send", alice).ok()).contains("Delivered piped.bin");
    JsonObject status =
        JsonParser.parseString(trefoil("status", server, "--json").ok()).getAsJsonObject();
    assertThat(status.get("running").getAsBoolean()).isTrue();
    assertThat(status.getAsJsonObject("inbox").get("messages").getAsInt()).isEqualTo(1);
  }

  @Test
  void aReplyWaitsForReceiveAndNobodysTextSteersATerminal() {
    String sly = "\033]0;title\007" + (char) 0x9b + "2J";
    trefoil("send", server, "--to", "alice", "--wait", "0", "--text", sly).fails(1, "waits here");
    assertThat(trefoil("receive", alice).ok())
        .isEqualTo("server: \\u001b]0;title\\u0007\\u009b2J\n");
    assertThat(trefoil("receipt", server, "--json").rows()).hasSize(1);
    Invocation json = trefoil("inbox", alice, "--json");
    assertThat(json.rows().get(0).get("preview").getAsString()).isEqualTo(sly);
    assertThat(json.out() + trefoil("inbox", alice).ok()).matches("[ -~\n]*");
  }

  @Test
  void peersAreNamedAndRevokedWhileTheServerRuns() {
    trefoil("peers", server, "--rename", "alice", "Alice B").ok();
    trefoil("peers", server, "--revoke", "alice").fails(2, "no peer");
    trefoil("peers", server, "--revoke", "alice b").ok();
    assertThat(trefoil("peers", server, "--json").rows().get(0).get("revoked").getAsBoolean())
        .isTrue();
    trefoil("send", alice, "--text", "hello?").fails(1, "revoked", "Still queued");
    trefoil("receive", alice).fails(1, "revoked");
  }

  /** Scripts read these members, so a later release may add one and never drop one. */
  @Test
  void jsonKeepsItsMembers() {
    String message = "id type name size sha256 ";
    trefoil("send", alice, "--text", "hello").ok();
    trefoil("send", server, "--wait", "0", "--text", "reply").fails(1, "waits here");
    String id = trefoil("inbox", server, "--json").rows().get(0).get("id").getAsString();
    String statement = message + "kind time sender recipient signer";
    String received = message + "received from sender verdict preview";
    String status = "home role fingerprint password running peers invitations inbox outbox ";

    assertMembers(received, "inbox", server);
    assertMembers(message + "queued to recipient preview refusal", "outbox", server);
    assertMembers(received, "receive", alice);
    assertMembers(statement, "receipt", alice);
    assertMembers(statement, "receipt", alice, id);
    assertMembers("name fingerprint paired revoked address", "peers", server);
    assertMembers("invitation expires name", "invite", server);
    assertMembers("id expires name", "invite", server, "--list");
    assertMembers(status + "pid started listening advertised limits connected", "status", server);
    assertMembers(status + "server serverFingerprint", "status", alice);
  }

  private static void assertMembers(String members, String... command) {
    JsonElement json =
        JsonParser.parseString(
            trefoil(Stream.concat(Stream.of(command), Stream.of("--json")).toArray()).ok());
    JsonElement first = json.isJsonArray() ? json.getAsJsonArray().get(0) : json;
    assertThat(first.getAsJsonObject().keySet()).as(command[0]).contains(members.split(" "));
  }

  @Test
  void noOptionIsSilentlyIgnored() {
    trefoil("inbox", server, "--json", "--show").fails(2, "--json only lists");
    trefoil("receipt", alice, "-o", folder.resolve("receipt")).fails(2, "ID");
    trefoil("receipt", "--check", "-", "3f9a").fails(2, "either");
    trefoil("send", alice, "--name", "other.txt", "--text", "hi").fails(2, "standard input");
    trefoil("invite", server, "--list", "--name", "bob").fails(2, "separate calls");
    assertThat(trefoil("pair", alice, "--ask-password", trefoil("invite", server).ok()).err())
        .contains("has no password");
  }

  @Test
  void aWrongPathIsNamedForWhatItIs() throws IOException {
    trefoil("invite", alice).fails(2, "a client's home");
    trefoil("pair", alice, "missing.txt").fails(2, "neither a file nor an invitation");
    trefoil("receive", alice, "--export", Files.createFile(folder.resolve("file")))
        .fails(2, "not a folder");
  }

  @Test
  void anInvitationIsWithdrawnByItsFirstDigits() {
    String invitation = trefoil("invite", server).ok();
    String id = trefoil("invite", server, "--list", "--json").rows().get(0).get("id").getAsString();
    trefoil("invite", server, "--withdraw", "").fails(2, "--list");
    trefoil("invite", server, "--withdraw", id.substring(0, 3)).ok();
    trefoil("pair", "--home", folder.resolve("bob"), invitation).fails(1, "does not know");
  }

  @Test
  void aPasswordGuardsAHome() throws IOException {
    String bob = "--home=" + folder.resolve("bob");
    String password = "--password-file=" + Files.writeString(folder.resolve("pw"), "secret\n");
    trefoil("pair", bob, password, trefoil("invite", server).ok()).ok();
    trefoil("send", bob, "--text", "hi").fails(2, "--password-file");
    piped("guess", "send", bob, "--password-file=-", "--text", "hi").fails(2, "password is wrong");
    piped("secret\ndata", "send", bob, "--password-file=-", "-").fails(2, "only one input");
    trefoil("send", bob, password, "--text", "hi").ok();
    assertThat(trefoil("status", bob).ok()).contains("(password)");
  }

  @Test
  void anEngineMeansStudyModeAndTheHeadlessClientSendsLines() {
    assertThat(trefoil("send", alice, "--text", "studied", "--projection", "jacobian").ok())
        .contains("dik256k1, sequential, jacobian, naf", "Block 1 C2", "Decrypt (server)");
    piped("one\r\n\r\ntwo\r\n", "client", "--headless", alice).ok();
    assertThat(trefoil("inbox", server, "--show").ok()).isEqualTo("studied\none\ntwo\n");
  }

  @Test
  void aStudyTakesAToyCurveOrAGeneratedOne() {
    assertThat(
            trefoil(
                    "send",
                    alice,
                    "--text=Hi",
                    "--dik=103,9",
                    "--point=4,11",
                    "--server-key=13",
                    "--mask=2,3")
                .ok())
        .contains("toy103", "C₂ = M + kQ = (67, 18) + 2·(38, 56) = (67, 18) + (55, 6) = (58, 94)");
    String generated = trefoil("lab", "generate", "--bits", "40").ok();
    assertThat(trefoil("send", alice, "--text", "mine", "--curve", generated).ok())
        .contains("own 40-bit", "Koblitz");
    assertThat(trefoil("inbox", server, "--show").ok()).isEqualTo("Hi\nmine\n");
  }

  @Test
  void theDemoSendsTextAndAFileAndGetsAReply() throws IOException {
    Path file = Files.writeString(folder.resolve("abc.txt"), "abc");
    assertThat(trefoil("demo", "--headless", "--text", "🔐", file).ok())
        .contains(
            "Plaintext: 🔐",
            "age-encryption.org/v1",
            "The server replies",
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  }
}
