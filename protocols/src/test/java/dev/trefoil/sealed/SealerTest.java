package dev.trefoil.sealed;

import static dev.trefoil.sealed.Samples.CHUNK;
import static dev.trefoil.sealed.Samples.KEY;
import static dev.trefoil.sealed.Samples.OPENER;
import static dev.trefoil.sealed.Samples.SEALED_CHUNK;
import static dev.trefoil.sealed.Samples.SEALER;
import static dev.trefoil.sealed.Samples.content;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A sealer's limits, and what its streams promise their sinks. */
class SealerTest {
  @Test
  void takesOneTo1024RecipientsAndCountsRepeatsOnce() throws IOException {
    List<AgeRecipient> many =
        Stream.generate(() -> Samples.identity("P-256").recipient()).limit(1025).toList();
    for (List<AgeRecipient> wrong : List.of(many.subList(0, 0), many)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Sealer.to(wrong))
          .withMessageEndingWith("1 to 1024 recipients, not " + wrong.size());
    }
    List<AgeRecipient> most =
        Stream.concat(many.stream().skip(2), Stream.of(KEY.recipient())).toList();
    assertThat(OPENER.open(Sealer.to(most).seal(content(3)))).isEqualTo(content(3));
    assertThat(Sealer.to(KEY.recipient(), KEY.recipient()).seal(content(3)))
        .hasSameSizeAs(SEALER.seal(content(3)));
  }

  @Test
  void needsAThread() {
    assertThatIllegalArgumentException().isThrownBy(() -> SEALER.onThreads(0));
    assertThatIllegalArgumentException().isThrownBy(() -> OPENER.onThreads(0));
  }

  @Test
  void flushPassesOnEveryFullChunkAndFinishTheRest() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    SealingStream out = SEALER.onThreads(2).seal(new BufferedOutputStream(file, 8 * CHUNK));
    out.flush();
    int header = file.size();
    byte[] content = content(2 * CHUNK + 1);
    out.write(content, 0, 2 * CHUNK);
    out.write(content[2 * CHUNK]);
    out.flush();
    assertThat(file.size()).isEqualTo(header + 2 * SEALED_CHUNK);
    out.finish();
    assertThat(OPENER.open(file.toByteArray())).isEqualTo(content);
  }

  @Test
  void finishingAndClosingTakeEffectOnce() throws IOException {
    AtomicInteger closings = new AtomicInteger();
    ByteArrayOutputStream file =
        new ByteArrayOutputStream() {
          @Override
          public void close() {
            closings.incrementAndGet();
          }
        };
    SealingStream out = SEALER.seal(file);
    out.finish();
    out.finish();
    out.flush();
    assertThatIOException().isThrownBy(() -> out.write(1)).withMessageContaining("already");
    assertThat(closings).hasValue(0);
    out.close();
    out.close();
    assertThat(closings).hasValue(1);
    assertThatIOException().isThrownBy(out::flush).withMessageContaining("already");
    assertThat(OPENER.open(file.toByteArray())).isEmpty();
  }
}
