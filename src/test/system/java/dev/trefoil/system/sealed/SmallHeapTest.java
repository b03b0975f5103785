package dev.trefoil.system.sealed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.cli.Main;
import dev.trefoil.keyfile.KeyWriter;
import dev.trefoil.keys.Ed25519SecretKey;
import dev.trefoil.sealed.AgeIdentity;
import dev.trefoil.sealed.AgeKeyFile;
import dev.trefoil.sealed.Sealer;
import dev.trefoil.testkit.Needs;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real processes: what they need in memory and of the JDK, and what they leave when stopped. */
class SmallHeapTest {
  private static final long LARGE = 200_000_001;

  @TempDir Path folder;
  private final AgeIdentity identity = AgeIdentity.generateX25519();
  private Path key;

  @BeforeEach
  void saveKey() throws IOException {
    key = Files.writeString(folder.resolve("key"), AgeKeyFile.toText(identity));
  }

  @Test
  void aFileThreeTimesTheHeapGoesThroughAPipe() throws Exception {
    Path plain = folder.resolve("plain");
    Path opened = folder.resolve("opened");
    try (RandomAccessFile file = new RandomAccessFile(plain.toFile(), "rw")) {
      for (long at = 0; at < LARGE - Long.BYTES; at += 60_000) {
        file.seek(at);
        file.writeLong(at);
      }
      file.setLength(LARGE);
    }
    List<Process> pipeline =
        ProcessBuilder.startPipeline(
            List.of(
                Child.java("64m", Main.class, "encrypt", "--threads=16", "-r", key, plain),
                Child.java("64m", Main.class, "decrypt", "--threads=16", "-k", key, "-o", opened)));
    for (Process process : pipeline) {
      assertThat(Child.exitOf(process)).isZero();
    }
    assertThat(Files.mismatch(plain, opened)).isEqualTo(-1);
  }

  /** The second heap is larger than the table, but none of its generations is. */
  @ParameterizedTest
  @CsvSource({"64m, -XX:+UseG1GC", "320m, -XX:+UseSerialGC"})
  void aPassphraseThatTheHeapCannotHoldIsRefusedBeforeItIsAllocated(String heap, String collector)
      throws Exception {
    ProcessBuilder encrypt =
        Child.java(
            heap,
            Main.class,
            "encrypt",
            "-p",
            "--password-file",
            key,
            "-o",
            folder.resolve("sealed"),
            key);
    encrypt.command().addAll(1, List.of(collector, "-XX:+ExitOnOutOfMemoryError"));
    Process process = encrypt.redirectErrorStream(true).start();
    assertThat(process.inputReader().lines().toList())
        .singleElement()
        .asString()
        .contains("takes 256 MiB", "-Xmx512m");
    assertThat(Child.exitOf(process)).isEqualTo(2);
    assertThat(folder.toFile().list()).containsExactly("key");
  }

  @Test
  void ed25519SignsAFileAndAPipeOfTwiceTheHeap() throws Exception {
    Ed25519SecretKey signer = Ed25519SecretKey.generate();
    Files.writeString(key, KeyWriter.toPem(signer));
    Path plain = folder.resolve("plain");
    try (RandomAccessFile file = new RandomAccessFile(plain.toFile(), "rw")) {
      file.setLength(50_000_001);
    }
    Path spools = Files.createDirectory(folder.resolve("spools"));
    Path signature = folder.resolve("signature");
    byte[] expected = new byte[64];
    byte[] whole = Files.readAllBytes(plain);
    org.bouncycastle.math.ec.rfc8032.Ed25519.sign(
        signer.exportSecret(), 0, whole, 0, whole.length, expected, 0);
    for (Object input : List.of(plain, "-")) {
      ProcessBuilder sign =
          Child.java("24m", Main.class, "sign", "-k", key, "--force", "-o", signature, input);
      sign.environment().put("TMPDIR", spools.toString());
      Child.run(folder, sign.redirectInput(plain.toFile()));
      assertThat(signature).hasBinaryContent(expected);
      assertThat(spools).isEmptyDirectory();
    }
  }

  @Test
  void everyKindOfStanzaNeedsOnlyJavaBase() throws Exception {
    ProcessBuilder program = Child.java("48m", EveryStanza.class);
    program.command().add(1, "--limit-modules=java.base");
    assertThat(Child.run(folder, program).lines())
        .containsExactly("[java.base]", "X25519", "Ed25519", "P-256", "secp256k1");
  }

  @Test
  void twoHundredOpenStreamsFitAndStartNoThread() throws Exception {
    assertThat(Child.run(folder, Child.java("48m", ManyStreams.class)))
        .isEqualToIgnoringNewLines("28000000 bytes, 0 threads");
  }

  @Test
  void aStoppedDecryptionLeavesNoPlaintext() throws Exception {
    byte[] sealed = Sealer.to(identity.recipient()).seal(new byte[4_000_000]);
    Process process =
        Child.java("64m", Main.class, "decrypt", "-k", key, "-o", folder.resolve("opened")).start();
    try (OutputStream in = process.getOutputStream()) {
      Needs.require(process.supportsNormalTermination(), "a system with SIGTERM");
      // The pipe is far smaller than this, so the process is writing by the time it returns.
      in.write(sealed, 0, sealed.length - 1);
      in.flush();
      assertThat(folder.toFile().list()).hasSize(2).doesNotContain("opened");
      process.toHandle().destroy();
      assertThat(Child.exitOf(process)).isEqualTo(128 + 15);
    }
    assertThat(folder.toFile().list()).containsExactly("key");
  }
}
