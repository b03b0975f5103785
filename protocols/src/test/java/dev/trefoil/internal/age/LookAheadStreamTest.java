package dev.trefoil.internal.age;

import static dev.trefoil.sealed.Samples.latin1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trefoil.internal.io.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LookAheadStreamTest {
  private static final String ARMOUR = Armour.BEGIN + "\n/wA=\n" + Armour.END;

  /** Gives nothing and one byte in turn, and like a terminal must not be read past its end. */
  private static InputStream trickle(String text) {
    return new ByteArrayInputStream(latin1(text)) {
      private int calls;
      private boolean ended;

      @Override
      public synchronized int read(byte[] into, int offset, int length) {
        assertThat(ended).isFalse();
        int count = super.read(into, offset, calls++ % 2);
        ended = count < 0;
        return count;
      }
    };
  }

  @Test
  void looksAheadAcrossRefillsAndNoFurtherThanItMust() throws IOException {
    LookAheadStream source = new LookAheadStream(trickle("abcdefg"), 3);
    assertThat(source.skip("ab")).isTrue();
    assertThat(source.skip("cdx")).isFalse();
    assertThat(source.read()).isEqualTo('c');
    assertThat(source.peek(2)).isEqualTo('f');
    assertThat(source.rest().readAllBytes()).asString().isEqualTo("defg");
    assertThat(source.readFully(new byte[1])).isFalse();
    assertThat(source.rest().read()).isEqualTo(-1);
    assertThat(source.rest().read(new byte[1], 0, 0)).isZero();

    LookAheadStream shorter = new LookAheadStream(trickle("abc"), 3);
    assertThat(shorter.readFully(new byte[2])).isTrue();
    assertThat(shorter.peek(1)).isEqualTo(-1);
    LookAheadStream last = new LookAheadStream(trickle("ab"), 3);
    assertThat(last.skip("a")).isTrue();
    assertThat(last.peek(1)).isEqualTo(-1);
  }

  @Test
  void armourReadsByteByByte() throws IOException {
    InputStream in = new ArmourReader(new LookAheadStream(trickle(ARMOUR), 64));
    assertThat(in.read(new byte[1], 0, 0)).isZero();
    assertThat(List.of(in.read(), in.read(), in.read())).containsExactly(255, 0, -1);
  }

  @Test
  void wideCharactersNeverPassForTheirLowByte() throws IOException {
    for (Charset charset : List.of(UTF_16LE, UTF_16BE)) {
      byte[] good = ARMOUR.getBytes(charset);
      assertThat(read(good)).containsExactly(255, 0);
      assertThatThrownBy(() -> read(ARMOUR.replace("wA", "w\u0141").getBytes(charset)))
          .hasMessageContaining("not Base64");
      assertThatThrownBy(() -> read(Bytes.concat(good, "\0".getBytes(charset))))
          .hasMessageContaining("after the armour");
      byte[] halved = Bytes.concat(good, Arrays.copyOf("\n".getBytes(charset), 1));
      assertThatThrownBy(() -> read(halved)).hasMessageContaining("after the armour");
    }
  }

  private static byte[] read(byte[] file) throws IOException {
    return Preamble.open(new ByteArrayInputStream(file)).rest().readAllBytes();
  }
}
