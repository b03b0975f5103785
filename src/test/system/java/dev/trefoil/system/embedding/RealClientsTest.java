package dev.trefoil.system.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.provider.TrefoilProvider;
import dev.trefoil.testkit.Needs;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Provider;
import java.security.Security;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real programs, each in a new JVM that has the library's jar and no Bouncy Castle. */
class RealClientsTest {
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

  @TempDir static Path folder;

  private static String java(String options, String libraries, Class<?> main, String... args)
      throws Exception {
    return run(Programs.jdkTool("java"), options, libraries, main, args);
  }

  private static String run(
      Path java, String options, String libraries, Class<?> main, String... args) throws Exception {
    String own =
        Path.of(main.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    List<String> rest =
        new ArrayList<>(List.of("-cp", libraries + File.pathSeparator + own, main.getName()));
    rest.addAll(List.of(args));
    return new Programs(folder).run(java, QUICK_START + options, rest.toArray(String[]::new));
  }

  private static String keytool(String words) throws Exception {
    return new Programs(folder)
        .run(
            Programs.jdkTool("keytool"),
            words + " -keystore " + JdkClients.STORE + " -storepass " + JdkClients.PASSWORD,
            "-J" + QUICK_START,
            "-J-Duser.language=en",
            "-J-Djava.security.properties=trefoil.security",
            "-J-Djava.class.path=" + Programs.library());
  }

  @BeforeAll
  static void keytoolMakesTheKeys() throws Exception {
    List<String> lines = new ArrayList<>(List.of("security.provider.1=Trefoil"));
    for (Provider provider : Security.getProviders()) {
      lines.add("security.provider." + (lines.size() + 1) + "=" + provider.getName());
    }
    Files.write(folder.resolve("trefoil.security"), lines);
    String generate = "-genkeypair -keyalg EC -alias %s -dname CN=%1$s %s";
    assertThat(keytool(generate.formatted("tls", "-keysize 256"))).contains("256");
    assertThat(keytool("-genkeypair -keyalg Ed25519 -alias edwards -dname CN=edwards"))
        .contains("255");
    keytool(generate.formatted("root", "-groupname brainpoolP512r1 -ext bc:c"));
    keytool(generate.formatted("middle", "-groupname brainpoolP384r1 -ext bc:c -signer root"));
    keytool(generate.formatted("leaf", "-groupname brainpoolP256r1 -signer middle"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --limit-modules java.base"})
  void tlsAndABrainpoolChain(String modules) throws Exception {
    String options = " -Djdk.tls.namedGroups=secp256r1 -Djava.security.debug=provider" + modules;
    String output = java(options, Programs.library(), JdkClients.class, "tls");
    assertThat(output)
        .contains(
            "TLSv1.3 carried 42",
            "TLSv1.2 carried 42",
            "valid chain to brainpoolP256r1 public key",
            "forged chain: INVALID_SIGNATURE")
        .containsPattern("KeyAgreement.ECDH .* from: Trefoil")
        .containsPattern("withECDSA signing .* from: Trefoil")
        .doesNotContainPattern("(withECDSA|\\.ECDH) .* from: SunEC");
  }

  /** On 17, java.base alone has no Curve25519 of its own. */
  @ParameterizedTest
  @CsvSource({"java.home, ' --limit-modules java.base'", "java.home, ''", "JAVA25_HOME, ''"})
  void tlsOnCurve25519(String jdk, String modules) throws Exception {
    Path java = jdk.equals("java.home") ? Programs.jdkTool("java") : java25();
    String options = " -Djava.security.debug=provider" + modules;
    assertThat(run(java, options, Programs.library(), JdkClients.class, "edwards"))
        .contains("TLSv1.3 carried 42", "TLSv1.2 carried 42")
        .containsPattern("KeyAgreement.(?i:XDH|X25519) .* from: Trefoil")
        .containsPattern("Ed25519 signing .* from: Trefoil")
        .containsPattern("Ed25519 verification .* from: Trefoil")
        .doesNotContainPattern("(Signature|KeyAgreement).(?i:XDH|\\w+25519) .* from: SunEC");
  }

  @Test
  void nimbusAndJjwt() throws Exception {
    String libraries = Programs.classPath("nimbus-jose|jjwt-|jackson-");
    List<String> expected = new ArrayList<>();
    for (String pair : List.of("ES256 P-256", "ES256K", "ES384 P-384", "ES512 P-521")) {
      String[] names = pair.split(" ");
      expected.addAll(Collections.nCopies(2, "Nimbus " + names[0] + " true false"));
      if (names.length > 1) {
        expected.addAll(Collections.nCopies(2, "Nimbus ECDH-ES " + names[1] + " hello"));
      }
    }
    for (String algorithm : List.of("ES256", "ES384", "ES512")) {
      expected.add("JJWT " + algorithm + " EcPublicKey a b c");
    }
    expected.add("JJWT Ed25519PublicKey X25519PublicKey a b c");
    expected.add("JJWT EdDSAPublicKeyImpl XDHPublicKeyImpl a b c");
    assertThat(
            java("", Programs.library() + File.pathSeparator + libraries, JoseClients.class)
                .lines())
        .containsSubsequence(expected);
  }

  @Test
  void oneKeyServesManyThreadsFromAColdStartOnTheModulePath() throws Exception {
    Files.writeString(
        folder.resolve("options"),
        "--module-path \"" + Programs.library().replace('\\', '/') + "\"");
    String[] curves = {"P-256", "dik256k1", "brainpoolP384r1", "P-224"};
    List<String> expected = new ArrayList<>();
    for (String curve : curves) {
      String alone = ColdStart.use(ColdStart.key(curve), new TrefoilProvider());
      assertThat(alone).startsWith("true");
      expected.addAll(Collections.nCopies(ColdStart.THREADS, alone));
    }
    String options = " @options --limit-modules dev.trefoil --add-modules dev.trefoil";
    assertThat(java(options, folder.toString(), ColdStart.class, curves).lines())
        .containsSubsequence(expected);
  }

  @Test
  void aNullKeyIsFalseInAJvmThatHasMadeNoKey() throws Exception {
    assertThat(java("", Programs.library(), FreshJvm.NullKey.class)).contains("[false]");
  }

  private static Path java25() {
    String home = System.getenv("JAVA25_HOME");
    Needs.require(home != null, "a JDK 25 in JAVA25_HOME");
    return Path.of(home, "bin", "java");
  }

  @Test
  void theKemOfJdk25AgreesWithAndWithoutUs() throws Exception {
    assertThat(run(java25(), "", Programs.library(), FreshJvm.Kem.class))
        .contains("X25519PublicKey [true, true, true]", "XDHPublicKeyImpl [true, true, true]");
  }

  @Test
  void thePemDecoderOfJdk25StillReturnsAPair() throws Exception {
    assertThat(run(java25(), "", Programs.library(), FreshJvm.PemPair.class, "P-256", "secp256k1"))
        .contains("P-256 true", "secp256k1 true");
  }
}
