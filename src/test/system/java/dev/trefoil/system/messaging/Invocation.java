package dev.trefoil.system.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.trefoil.cli.Main;
import dev.trefoil.cli.frame.Terminal;
import dev.trefoil.internal.io.Disk;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;

/** One run of the trefoil command, in the test's own process. */
record Invocation(int exit, String out, String err) {
  static Invocation trefoil(Object... args) {
    return piped("", args);
  }

  static Invocation piped(String input, Object... args) {
    return run(new ByteArrayInputStream(input.getBytes(UTF_8)), Disk.SYSTEM, args);
  }

  static Invocation run(InputStream input, Disk disk, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit =
        Main.run(
            Terminal.of(input, out, err).writingTo(disk),
            Arrays.stream(args).map(Object::toString).toArray(String[]::new));
    return new Invocation(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  String ok() {
    assertThat(exit).as(err).isZero();
    return out;
  }

  void fails(int code, String... words) {
    assertThat(err).contains(words).doesNotContain("Exception");
    assertThat(exit).isEqualTo(code);
  }

  List<JsonObject> rows() {
    return JsonParser.parseString(ok()).getAsJsonArray().asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }
}
