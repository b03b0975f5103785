package dev.trefoil.system.windows;

import static dev.trefoil.system.windows.Seat.read;
import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatLaf;
import dev.trefoil.cli.Main;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.gui.widget.Theme;
import dev.trefoil.hash.Hash;
import dev.trefoil.keyfile.KeyFile;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.EcSecretKey;
import dev.trefoil.keys.Ed25519PublicKey;
import dev.trefoil.keys.X25519SecretKey;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.mailbox.Mailbox;
import dev.trefoil.sealed.AgeRecipient;
import dev.trefoil.sealed.Opener;
import dev.trefoil.sealed.Sealer;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tools for local files, in a client that has no server, against the JDK and the commands. */
class ToolsWindowsTest {
  @TempDir Path folder;
  private Desk desk;
  private Client client;
  private Seat user;
  private Path file;

  @BeforeEach
  void open() throws IOException {
    desk = new Desk();
    client = new Client(Mailbox.openOrCreate(folder.resolve("home")));
    user = desk.client(client).tab("Tools");
    file = Files.writeString(folder.resolve("plan.txt"), "the plan");
  }

  @AfterEach
  void close() {
    if (desk != null) {
      desk.close();
    }
  }

  @Test
  void aNewKeySignsWhatTheJdkVerifies() throws Exception {
    user.press("New key…")
        .fill("Password", "sesame")
        .fill("Password again", "sesam")
        .answer("Choose a file…");
    user.expect("Problem", "differ");
    Path key = folder.resolve("mine.pem");
    user.fill("Password again", "sesame")
        .answer("Choose a file…")
        .chooseFile(key)
        .select("Keys", "mine.pem", "password");
    assertThat(key).content().contains("ENCRYPTED PRIVATE KEY");

    user.drop(user.find(JTextField.class, "File"), file);
    user.robot().focusAndWaitForFocusGain(user.find(JComboBox.class, "Hash"));
    user.robot().pressAndReleaseKey(KeyEvent.VK_ENTER);
    user.fill("Password", "sesame").answer("Unlock").expect("Outcome", "Signed");
    JTextField field = user.find(JTextField.class, "File");
    Seat.eventually(() -> assertThat(Seat.read(field::isFocusOwner)).isTrue());
    assertThat(Seat.read(field::getSelectedText)).isNull();

    user.press("Check a receipt").fill("Receipt", file.toString());
    user.robot().focusAndWaitForFocusGain(user.find(JTextField.class, "Receipt"));
    user.robot().pressAndReleaseKey(KeyEvent.VK_ENTER);
    user.expect("Outcome", "Not valid");
    Path shared = folder.resolve("mine.pub");
    user.press("Save public key…")
        .chooseFile(shared)
        .fill("Password", "sesame")
        .answer("Unlock")
        .expectNotice("Saved");

    byte[] der =
        Base64.getMimeDecoder().decode(Files.readString(shared).replaceAll("-----.*-----", ""));
    java.security.Signature jdk = java.security.Signature.getInstance("SHA256withECDSA", "SunEC");
    jdk.initVerify(
        KeyFactory.getInstance("EC", "SunEC")
            .generatePublic(new java.security.spec.X509EncodedKeySpec(der)));
    jdk.update(Files.readAllBytes(file));
    assertThat(jdk.verify(Files.readAllBytes(folder.resolve("plan.txt.sig")))).isTrue();
  }

  @Test
  void theJdksSignatureVerifiesUntilTheFileChanges() throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", "SunEC");
    generator.initialize(384);
    KeyPair theirs = generator.generateKeyPair();
    java.security.Signature jdk = java.security.Signature.getInstance("SHA256withECDSA", "SunEC");
    jdk.initSign(theirs.getPrivate());
    jdk.update(Files.readAllBytes(file));
    Files.writeString(
        folder.resolve("plan.txt.sig"), Base64.getEncoder().encodeToString(jdk.sign()) + "\r\n");

    user.press("Import…").chooseFile(file).expectNotice("plan.txt: ");
    Path key = Files.write(folder.resolve("theirs.der"), theirs.getPublic().getEncoded());
    user.press("Import…").chooseFile(key).select("Keys", "theirs.der|Public key|P-384");
    user.press("Verify")
        .fill("File", file.toString())
        .press("Verify file")
        .expect("Outcome", "Bad signature");
    user.choose("Hash", Hash.SHA256.toString())
        .press("Verify file")
        .expect("Outcome", "Good signature");
    Files.writeString(file, "another plan");
    user.press("Verify file").expect("Outcome", "Bad signature");
  }

  @Test
  void sealedFilesGoToAndFromTheCommandsAndSettingsAreKept() throws IOException {
    Path key = folder.resolve("key.pem");
    assertThat(command("keygen", "--curve", "secp256k1", "-o", key)).isZero();
    user.press("Import…").chooseFile(key).select("Keys", "key.pem|Secret key");
    user.press("Encrypt")
        .fill("File", file.toString())
        .choose("To", "key.pem")
        .press("Encrypt file");
    user.expect("Outcome", "Encrypted to 1 key");
    Path sealed = folder.resolve("plan.txt.age");
    assertThat(command("decrypt", "-k", key, "-o", folder.resolve("by-command"), sealed)).isZero();
    assertThat(folder.resolve("by-command")).hasContent("the plan");

    Path opened = folder.resolve("by-window");
    user.press("Decrypt")
        .fill("File", sealed.toString())
        .press("Decrypt file")
        .expectNotice("already exists");
    user.fill("Save as", opened.toString()).press("Decrypt file").expect("Outcome", "Decrypted");
    assertThat(opened).hasContent("the plan");
    byte[] whole = Files.readAllBytes(sealed);
    Files.write(sealed, Arrays.copyOf(whole, whole.length - 1));
    user.fill("Save as", opened + "-cut").press("Decrypt file").expect("Outcome", "Not decrypted");
    assertThat(Path.of(opened + "-cut")).doesNotExist();

    user.menu("View", "Switch light and dark").menu("File", "Close window").shell().awaitClosed();
    GuiActionRunner.execute(Theme.LIGHT::apply);
    desk.client(client).select("Keys", "key.pem");
    assertThat(read(FlatLaf::isLafDark)).isTrue();
  }

  @Test
  void aPassphraseNeedsNoKey() throws IOException {
    user.press("Encrypt").fill("File", file.toString()).choose("To", "A passphrase");
    user.press("Encrypt file").answer("Encrypt").expect("Problem", "a passphrase");
    user.fill("Passphrase", "grüne Tür").fill("Passphrase again", "grüne Tür").answer("Encrypt");
    user.expect("Outcome", "Encrypted with a passphrase");
    Path sealed = folder.resolve("plan.txt.age");
    char[] words = "grüne Tür".toCharArray();
    assertThat(Opener.withPassphrase(words).open(Files.readAllBytes(sealed)))
        .asString()
        .isEqualTo("the plan");

    Files.write(sealed, Sealer.withPassphrase(words, 4).seal(Files.readAllBytes(file)));
    Files.delete(file);
    user.press("Decrypt").fill("File", sealed.toString());
    user.press("Decrypt file")
        .fill("Passphrase", "grüne")
        .answer("Decrypt")
        .expect("Detail", "passphrase is wrong");
    user.press("Decrypt file")
        .fill("Passphrase", "grüne Tür")
        .answer("Decrypt")
        .expect("Outcome", "Decrypted");
    assertThat(file).hasContent("the plan");
  }

  @Test
  void anEd25519KeySignsAndOpensWhatIsSealedToItsSshLine() throws Exception {
    Path key = folder.resolve("mine.pem");
    user.choose("Hash", Hash.SHA384.toString());
    user.press("New key…").choose("Curve", "Ed25519").answer("Choose a file…").chooseFile(key);
    user.select("Keys", "mine.pem|Secret key|Ed25519");
    user.fill("File", file.toString()).press("Sign file").expect("Detail", "(Ed25519)");
    Ed25519PublicKey shown = KeyFile.read(key).publicKeyAs(Ed25519PublicKey.class);
    java.security.Signature jdk = java.security.Signature.getInstance("Ed25519", "SunEC");
    jdk.initVerify(shown);
    jdk.update(Files.readAllBytes(file));
    assertThat(jdk.verify(Files.readAllBytes(folder.resolve("plan.txt.sig")))).isTrue();
    user.press("Verify")
        .fill("File", file.toString())
        .press("Verify file")
        .expect("Outcome", "Good signature");

    user.press("Encrypt").fill("File", file.toString());
    user.fill("And to", AgeRecipient.ofEd25519(shown) + " me@host").press("Encrypt file");
    user.expect("Outcome", "Encrypted to 1 key");
    Path opened = folder.resolve("opened");
    user.press("Decrypt").fill("File", file + ".age").fill("Save as", opened.toString());
    user.press("Decrypt file").expect("Outcome", "Decrypted");
    assertThat(opened).hasContent("the plan");

    X25519SecretKey agreeing = X25519SecretKey.generate();
    KeyWriter.write(folder.resolve("x.pem"), agreeing);
    user.press("Import…")
        .chooseFile(folder.resolve("x.pem"))
        .select("Keys", "x.pem|Secret key|X25519");
    user.press("Save public key…").chooseFile(folder.resolve("x.pub")).expectNotice("Saved");
    assertThat(folder.resolve("x.pub")).hasContent(KeyWriter.toPem(agreeing.publicKey()));
  }

  private static int command(Object... arguments) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    return Main.run(
        Terminal.of(InputStream.nullInputStream(), nowhere, nowhere),
        Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
  }

  @Test
  void aBareKeyIsAskedForItsCurveAndAListServesAllItsKeys() throws Exception {
    EcSecretKey mine = EcSecretKey.generate(EllipticCurve.named("secp256k1"));
    Path bare = folder.resolve("wallet.hex");
    Files.writeString(bare, "0x" + HexFormat.of().formatHex(mine.exportSecret()));
    user.press("Import…").chooseFile(bare).choose("Curve", "secp256k1").answer("Import");
    user.select("Keys", "wallet.hex|Secret key|secp256k1");
    user.fill("File", file.toString()).press("Sign file").expect("Outcome", "Signed");

    AgeRecipient other =
        AgeRecipient.of(EcSecretKey.generate(EllipticCurve.named("P-256")).publicKey());
    String team = "# the team\n" + other + "\n" + KeyWriter.toPem(mine.publicKey());
    Path list = Files.writeString(folder.resolve("team"), team + "ssh-rsa AAAAB3NzaC1yc2E=\n");
    user.press("Import…").chooseFile(list).expectNotice("line 7: found a key for RSA");
    Files.writeString(list, team);
    user.press("Forget").expectNotice("Forgot");
    user.press("Import…").chooseFile(list).select("Keys", "team|Public key|P-256, secp256k1");
    user.press("Verify")
        .fill("File", file.toString())
        .press("Verify file")
        .expect("Detail", "key 2 of 2");
    user.press("Encrypt").fill("File", file.toString());
    user.fill("And to", "# left: " + AgeRecipient.of(mine.publicKey()) + "\n" + other);
    user.press("Encrypt file").expect("Outcome", "Encrypted to 1 key");
  }
}
