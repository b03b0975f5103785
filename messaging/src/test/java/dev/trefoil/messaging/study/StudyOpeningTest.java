package dev.trefoil.messaging.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.curve.Strategy;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordReader;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.support.Curves;
import dev.trefoil.threads.EngineKind;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyOpeningTest {
  private static StudyOpening opening(String curve, BigInteger serverKey) {
    return new StudyOpening(
        new StudyOptions(Curves.parse(curve), EngineKind.SEQUENTIAL, Strategy.DEFAULT),
        new byte[] {4},
        Optional.ofNullable(serverKey));
  }

  @ParameterizedTest
  @CsvSource({
    "dik256k1,,STUDY_OPEN",
    "dik256k1,200,STUDY_OPEN_OWN",
    "toy103,,STUDY_OPEN_OWN",
    "'weierstrass:23,1,1',3,STUDY_OPEN_OWN"
  })
  void theNewFrameServesOnlyWhereTheFirstCannot(String curve, BigInteger key, RecordKind kind)
      throws IOException {
    StudyOpening sent = opening(curve, key);
    StudyOpening read = StudyOpening.read(RecordReader.of(kind, sent.toFrame().toBytes()));
    assertThat(read.options()).isEqualTo(sent.options());
    assertThat(read.serverKey()).isEqualTo(sent.serverKey());
  }

  /** The refusal's words are those of release 0.1.0. */
  @ParameterizedTest
  @CsvSource({"toy103,,choose a named curve", "dik256k1,5,leave the server's key to chance"})
  void anOldServersRefusalIsExplained(String curve, BigInteger key, String wayOut) {
    Refusal old =
        new Refusal(
            Refusal.Reason.PROTOCOL, "a frame is unreadable: it is a record of unknown kind 96");
    assertThat(opening(curve, key).explain(old)).hasMessageContainingAll("is too old for", wayOut);
  }
}
