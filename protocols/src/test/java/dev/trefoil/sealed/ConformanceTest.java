package dev.trefoil.sealed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.trefoil.hash.Hash;
import dev.trefoil.testkit.Needs;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The age format's own test files, on one thread and on two. */
class ConformanceTest {
  @TestFactory
  List<DynamicTest> everyFileHasItsOutcome() throws Exception {
    try (Stream<Path> files =
        Stream.concat(
            Files.list(Needs.vectors("age")), Files.list(Needs.vectors("age-passphrase")))) {
      List<DynamicTest> tests =
          files
              .sorted()
              .map(file -> dynamicTest(file.getFileName().toString(), () -> check(file)))
              .toList();
      assertThat(tests).hasSizeGreaterThan(116);
      return tests;
    }
  }

  private static void check(Path file) throws Exception {
    byte[] bytes = Files.readAllBytes(file);
    String text = new String(bytes, ISO_8859_1);
    int end = text.indexOf("\n\n");
    Map<String, String> fields = new HashMap<>();
    List<AgeIdentity> identities = new ArrayList<>(List.of(AgeIdentity.generateX25519()));
    for (String line : text.substring(0, end).lines().toList()) {
      String[] field = line.split(": ", 2);
      fields.put(field[0], field[1]);
      if (field[0].equals("identity")) {
        identities.add(AgeIdentity.parse(field[1]));
      }
    }
    byte[] sealed = Arrays.copyOfRange(bytes, end + 2, bytes.length);
    if (fields.containsKey("compressed")) {
      sealed = new InflaterInputStream(new ByteArrayInputStream(sealed)).readAllBytes();
    }
    Opener opener =
        fields.containsKey("passphrase")
            ? Opener.withPassphrase(fields.get("passphrase").toCharArray())
            : Opener.with(identities);
    check(opener, sealed, fields);
    check(opener.onThreads(2), sealed, fields);
  }

  private static void check(Opener opener, byte[] sealed, Map<String, String> fields) {
    ByteArrayOutputStream released = new ByteArrayOutputStream();
    boolean[] headerAccepted = {false};
    Throwable failure =
        catchThrowable(
            () -> {
              try (InputStream in = opener.open(new ByteArrayInputStream(sealed))) {
                headerAccepted[0] = true;
                in.transferTo(released);
              }
            });
    String expected = fields.get("expect");
    switch (expected) {
      case "success" -> assertThat(failure).isNull();
      case "no match" -> assertThat(failure).isInstanceOf(NoMatchingKeyException.class);
      default -> assertThat(failure).isInstanceOf(DamagedFileException.class);
    }
    if (!expected.equals("armor failure")) {
      assertThat(headerAccepted[0])
          .isEqualTo(expected.equals("success") || expected.equals("payload failure"));
    }
    if (failure != null) {
      assertThat(failure.getMessage().contains("header was changed"))
          .isEqualTo(expected.equals("HMAC failure"));
    }
    if (expected.equals("success") || expected.equals("payload failure")) {
      assertThat(HexFormat.of().formatHex(Hash.SHA256.digest(released.toByteArray())))
          .isEqualTo(fields.get("payload"));
    } else {
      assertThat(released.size()).isZero();
    }
  }
}
