package dev.trefoil.fuzz.harness;

import dev.trefoil.internal.io.Bytes;
import java.util.Arrays;
import java.util.List;

/** An input whose first byte picks one of several cases, such as a curve. */
public record Choice<T>(T chosen, byte[] rest) {
  public static <T> Choice<T> of(List<T> cases, byte[] input) {
    return input.length == 0
        ? new Choice<>(cases.get(0), input)
        : new Choice<>(
            cases.get(Byte.toUnsignedInt(input[0]) % cases.size()),
            Arrays.copyOfRange(input, 1, input.length));
  }

  /** Returns the input that {@link #of} reads as this case and these bytes. */
  public static <T> byte[] input(List<T> cases, T chosen, byte[] rest) {
    return Bytes.concat(new byte[] {(byte) cases.indexOf(chosen)}, rest);
  }
}
