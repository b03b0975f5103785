package dev.trefoil.jmh.peers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.jmh.Bench;
import dev.trefoil.jmh.harness.Results;
import dev.trefoil.jmh.harness.ResultsCsv;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PeersCommandTest {
  @Test
  void timesEachOperationAndLeavesOutWhatAProviderLacks(@TempDir Path folder) throws IOException {
    Path csv = folder.resolve("peers.csv");
    Bench run =
        Bench.tiny(
            "peers",
            "--curve=prime256v1,brainpoolP256r1",
            "--provider=trefoil,bc,sunec",
            "--keys=8",
            "--forks=0",
            "--csv",
            csv);
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out())
        .containsPattern("P-256 +\\| first signature +(\\| +[\\d.]+ m?s ){3}")
        .containsPattern("brainpoolP256r1 \\| ECDH +\\| +[\\d.,]+× \\| +– \\|");

    Results results = ResultsCsv.read(csv);
    assertThat(results.all()).hasSize(6 * 3 + 2 * 2 + 3 * 2);
    var signing = results.get(PeerOperation.SIGN.on(PeerSuite.named("P-256"), PeerProvider.BC));
    assertThat(signing.counter("bytes") / signing.counter("calls")).isGreaterThan(1000);
  }

  @Test
  void aForkGetsItsKeysFromTheCommand() {
    Bench run =
        Bench.tiny(
            "peers", "--curve=secp256k1", "--provider=trefoil", "--operation=ecdh", "--keys=8");
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out()).contains("1 new JVM a case");
  }

  @Test
  void everyKeyOfAWorkloadIsDifferent() throws Exception {
    PeerWorkload workload = PeerWorkload.generate(PeerSuite.named("P-256"), 64);
    assertThat(workload.publicKeys.stream().map(HexFormat.of()::formatHex).distinct()).hasSize(64);
  }

  /** Each peer verifies Trefoil's signature and derives its secret, or the command would stop. */
  @Test
  void theOtherSchemesRunBesideNativeCodeWhereThatLoads() {
    Bench run =
        Bench.tiny("peers", "--curve=secp256k1,Ed25519,X25519,BIP340", "--keys=8", "--forks=0");
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out()).containsPattern("BIP340 +\\| verify +\\| +[\\d.]+ .s (\\| +– ){2}");
    if (!run.err().contains("does not load")) {
      assertThat(run.out())
          .contains("Native: libsecp256k1 [secp256k1, BIP340]")
          .containsPattern("Native: libsodium \\S+ \\[X25519]")
          .containsPattern("Native: AmazonCorretto.* \\[Ed25519]");
    }
  }

  @Test
  void wrongCurvesAndCommandsAreRefused() {

    assertThat(Bench.run("peers", "--curve=toy103").err()).contains("full-size");

    assertThat(Bench.run("peers", "--curve=P-1").exit()).isEqualTo(2);
    assertThat(Bench.run("pears").err()).contains("Did you mean");
  }
}
