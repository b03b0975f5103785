package dev.trefoil.system.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.trefoil.curve.EllipticCurve;
import dev.trefoil.curve.Strategy;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Refusal;
import dev.trefoil.messaging.study.ChosenNumbers;
import dev.trefoil.messaging.study.StudyEvent;
import dev.trefoil.messaging.study.StudyListener;
import dev.trefoil.messaging.study.StudyOptions;
import dev.trefoil.messaging.study.StudySession;
import dev.trefoil.messaging.study.StudyStep;
import dev.trefoil.messaging.transfer.Channel;
import dev.trefoil.support.Curves;
import dev.trefoil.threads.EngineKind;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Study mode on toy curves and the user's own, against a student's arithmetic. */
class ToyStudyTest {
  private static Rig rig;
  private static Client alice;

  @BeforeAll
  static void pair(@TempDir Path folder) throws IOException {
    rig = new Rig(folder);
    alice = rig.paired("alice");
  }

  @AfterAll
  static void stop() throws IOException {
    rig.close();
  }

  private record Xy(long x, long y) {
    @Override
    public String toString() {
      return x < 0 ? "infinity" : "(" + x + ", " + y + ")";
    }
  }

  /** Chords and tangents on y² = x³ + a2·x² + a4·x + a6, with none of Trefoil's code. */
  private record Pencil(long p, long a2, long a4) {
    static final Xy ZERO = new Xy(-1, -1);

    static long divide(long top, long bottom, long modulus) {
      return Stream.iterate(0L, q -> q + 1)
          .filter(q -> Math.floorMod(q * bottom - top, modulus) == 0)
          .findFirst()
          .orElseThrow();
    }

    Xy add(Xy u, Xy v) {
      if (u == ZERO || v == ZERO) {
        return u == ZERO ? v : u;
      } else if (u.x == v.x && (u.y + v.y) % p == 0) {
        return ZERO;
      }
      long slope =
          u.equals(v)
              ? divide(3 * u.x * u.x + 2 * a2 * u.x + a4, 2 * u.y, p)
              : divide(v.y - u.y, v.x - u.x, p);
      long x = Math.floorMod(slope * slope - a2 - u.x - v.x, p);
      return new Xy(x, Math.floorMod(slope * (u.x - x) - u.y, p));
    }

    Xy times(long k, Xy point) {
      return k == 0 ? ZERO : add(times(k - 1, point), point);
    }
  }

  /** Returns each value that either side shows, by its stage and label. */
  private static Map<String, StudyStep.ShownValue> send(
      String name, String engine, String text, String... typed) throws IOException {
    EllipticCurve curve = Curves.parse(name);
    ChosenNumbers chosen = ChosenNumbers.read(curve, typed[0], typed[1], typed[2], typed[3]);
    int before = rig.events(StudyEvent.Stepped.class).size();
    try (StudySession session =
        alice.study(new StudyOptions(curve, EngineKind.named(engine), Strategy.DEFAULT))) {
      List<StudyStep> steps =
          new ArrayList<>(session.send(text, chosen, StudyListener.NONE).steps());
      rig.events(StudyEvent.Stepped.class).stream().skip(before).forEach(e -> steps.add(e.step()));
      Map<String, StudyStep.ShownValue> shown = new HashMap<>();
      steps.forEach(s -> s.values().forEach(v -> shown.put(s.stage() + " " + v.label(), v)));
      return shown;
    }
  }

  /** A 3DIK curve has a2 = 3a and a4 = 6a, and its Weierstrass form's x is greater by a. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "toy103|sequential|103|27|54|9|4|11|97",
        "toy103|threads|103|27|54|9|4|11|97",
        "toy199|tuned|199|15|30|5|1|85|193",
        "toy2011|workers|2011|0|9|0|2010|1600|2027"
      })
  void everyNumberIsTheOneThatAStudentComputes(
      String curve, String engine, long p, long a2, long a4, long a, long gx, long gy, long n)
      throws IOException {
    Map<String, StudyStep.ShownValue> shown = send(curve, engine, "Hi", "7", "13", "2, 3", "5");
    Pencil pencil = new Pencil(p, a2, a4);
    Xy g = new Xy(gx, gy);
    Xy client = pencil.times(7, g);
    Xy server = pencil.times(13, g);
    Xy shared = pencil.times(7 * 13, g);
    Map<String, Object> expected = new HashMap<>();
    expected.put("client-keys Private key", "d = 7");
    expected.put("client-keys Public key", "P = dG = 7·%s = %s".formatted(g, client));
    expected.put("server-keys Private key", "e = 13");
    expected.put("server-keys Public key", "Q = eG = 13·%s = %s".formatted(g, server));
    expected.put("client-agree Server's public key", "Q = " + server);
    expected.put("server-agree Client's public key", "P = " + client);
    expected.put("client-agree Shared point", "S = dQ = 7·%s = %s".formatted(server, shared));
    expected.put("server-agree Shared point", "S = eP = 13·%s = %s".formatted(client, shared));
    expected.put("client-agree Shared secret", " = " + (shared.x + a) % p);
    expected.put("server-agree Shared secret", " = " + (shared.x + a) % p);
    for (int i = 1; i <= 2; i++) {
      int k = i + 1;
      int place = "Hi".charAt(i - 1) - 31;
      Xy m = pencil.times(place, g);
      Xy c1 = pencil.times(k, g);
      Xy mask = pencil.times(k, server);
      Xy c2 = pencil.add(m, mask);
      expected.put("embed Point " + i, "M = %dG = %s".formatted(place, m));
      expected.put("encrypt Block " + i + " k", "k = " + k);
      expected.put("encrypt Block " + i + " C1", "C₁ = kG = %d·%s = %s".formatted(k, g, c1));
      expected.put(
          "encrypt Block " + i + " C2",
          "C₂ = M + kQ = %s + %d·%s = %s + %s = %s".formatted(m, k, server, m, mask, c2));
      expected.put("verify Block " + i + " C1", "C₁ = " + c1);
      expected.put("verify Block " + i + " C2", "C₂ = " + c2);
      expected.put(
          "decrypt Point " + i,
          "M = C₂ − eC₁ = %s − 13·%s = %s − %s = %s".formatted(c2, c1, c2, mask, m));
    }
    String hash = shown.get("sign Hash").text();
    long z = Long.parseLong(hash.substring(0, 8), 16) >> (Long.numberOfLeadingZeros(n) - 32);
    Xy point = pencil.times(5, g);
    long r = (point.x + a) % p % n;
    long s = Pencil.divide(z + r * 7, 5, n);
    long u1 = Pencil.divide(z, s, n);
    long u2 = Pencil.divide(r, s, n);
    for (String stage : List.of("sign ", "verify ")) {
      expected.put(stage + "Hash", hash);
      expected.put(stage + "Its leading bits", " = " + z);
      expected.put(stage + "Signature's r", " = " + r);
      expected.put(stage + "Signature", der(r, s));
    }
    expected.put("sign Nonce", "t = 5");
    expected.put("sign Nonce's point", "R = tG = 5·%s = %s".formatted(g, point));
    expected.put("sign Signature's s", "(%d + %d·7)/5 mod %d = %d".formatted(z, r, n, s));
    expected.put("verify Signature's s", "s = " + s);
    expected.put("verify First factor", "%d/%d mod %d = %d".formatted(z, s, n, u1));
    expected.put("verify Second factor", "%d/%d mod %d = %d".formatted(r, s, n, u2));
    expected.put(
        "verify Their sum",
        "%d·%s + %d·%s = %s + %s = %s"
            .formatted(u1, g, u2, client, pencil.times(u1, g), pencil.times(u2, client), point));
    expected.put("verify Must equal r", " = " + r);
    expected.put("verify Verdict", "signature verified");
    expected.put("decrypt Plaintext", "Hi");
    expected.put("client-keys Curve", "mod %d, with G = %s of order n = %d.".formatted(p, g, n));
    expected.put("server-keys Curve", expected.get("client-keys Curve"));

    assertThat(shown.remove("embed Rule").text()).contains("(c − 31)G");
    assertThat(shown.keySet()).isEqualTo(expected.keySet());
    expected.forEach((what, end) -> assertThat(shown.get(what).worked()).endsWith(end.toString()));
  }

  private static String der(long... integers) {
    String body = "";
    for (long value : integers) {
      int bytes = (Long.SIZE - Long.numberOfLeadingZeros(value)) / 8 + 1;
      body += ("02%02x%0" + 2 * bytes + "x").formatted(bytes, value);
    }
    return "30%02x".formatted(body.length() / 2) + body;
  }

  /** These take one, two or three points for a byte, and the last a point for two bytes. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "toy103|96G, then",
        "toy40351|below 32",
        "weierstrass:17,2,2,5,1|2 digits of base 18",
        "weierstrass:29,1,1|A table",
        "dik:1000003,5|",
        "dik:176442619,26088728,2,43543325,176445547,1|Koblitz"
      })
  void anyTextArrivesOnAnyCurve(String curve, String rule) throws IOException {
    String text = "~ \u007f\u0000\n\u001f مرحبا 🔐";
    Map<String, StudyStep.ShownValue> shown = send(curve, "sequential", text, "", "", "", "");
    assertThat(shown.get("embed Rule").text()).contains(rule == null ? "" : rule);
    assertThat(shown.get("decrypt Plaintext").text()).isEqualTo(text);
    assertThat(rig.inbox()).anyMatch(e -> e.summary().size() == text.getBytes(UTF_8).length);
  }

  /** Both nonces give one r here, so a third of all hashes cannot be signed. */
  @Test
  void aGroupOfThreePointsAlwaysSigns() throws IOException {
    for (int i = 0; i < 8; i++) {
      assertThat(
              send("weierstrass:29,1,1", "tuned", "x", "", "", "", "").get("verify Verdict").text())
          .isEqualTo("signature verified");
    }
  }

  @Test
  void theLongestTextFitsAFrameOnAToyCurve() throws IOException {
    String text = "é".repeat(StudyOptions.MAX_TEXT_BYTES / 2);
    assertThat(send("toy103", "tuned", text, "", "", "", "").get("decrypt Plaintext").text())
        .isEqualTo(text);
  }

  @Test
  void keysMayBeChosenOnALargeCurveToo() throws IOException {
    Map<String, StudyStep.ShownValue> shown = send("secp256k1", "tuned", "Hi", "1", "2", "", "");
    // The x of 2G, as every text on this curve gives it.
    assertThat(shown.get("server-agree Shared secret").text())
        .isEqualTo("c6047f9441ed7d6d3045406e95c07cd85c778e4b8cef3ca7abac09b95c709ee5");
  }

  @Test
  void numbersThatCannotWorkAreRefusedWithTheWayOut() {
    // "H" is 41G, and 41 + 56·1 = 97.
    assertThatIllegalArgumentException()
        .isThrownBy(() -> send("toy103", "tuned", "H", "7", "1", "56", ""))
        .withMessageContaining("Choose another k");
    // Here G = (21, 11) has order 3, so every r is 0.
    assertThatIllegalArgumentException()
        .isThrownBy(() -> send("weierstrass:29,1,3", "tuned", "H", "", "", "", ""))
        .withMessageContaining("Choose a curve with more points");
    // On this curve 7G = (0, 6).
    assertThatIllegalArgumentException()
        .isThrownBy(() -> send("weierstrass:17,2,2,5,1", "tuned", "H", "", "", "", "7"))
        .withMessageContaining("Choose another t");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> send("toy103", "tuned", "H", "", "97", "", ""))
        .withMessage("The server's key e must be from 1 to n − 1, which on toy103 is 96.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2^521 9 4 11 97 1|1|p has 522 bits; the limit is 521",
        "2^400000 9 4 11 97 1|1|the limit is 521",
        "103 9 4 11 2^400000 1|1|the limit is 522",
        "105 9 4 11 97 1|1|composite",
        "103 0 4 11 97 1|1|singular",
        "103 9 4 12 97 1|1|not on the curve",
        "103 9 4 11 89 1|1|Wrong order",
        "103 9 4 11 97 2|1|Wrong cofactor",
        "103 9 4 11 97 1|97|from 1 to n - 1"
      })
  void theServerChecksACurveAndAKey(String numbers, byte key, String why) throws Exception {
    RecordWriter open = new RecordWriter(RecordKind.STUDY_OPEN_OWN).text("dik");
    for (String number : numbers.split(" ")) {
      boolean power = number.startsWith("2^");
      int value = Integer.parseInt(power ? number.substring(2) : number);
      open.bytes((power ? BigInteger.TWO.pow(value) : BigInteger.valueOf(value)).toByteArray());
    }
    List.of("tuned", "affine", "naf", "paper").forEach(open::text);
    try (Channel channel = new RawClient(rig, alice).hello()) {
      channel.send(open.bytes(new byte[] {4, 13, 11}).bytes(new byte[] {key}));
      Rig.assertRefused(
          Refusal.Reason.PROTOCOL,
          why,
          () -> {
            while (channel.receive().kind() == RecordKind.STUDY_PROGRESS) {
              assertThat(why).contains("n - 1");
            }
          });
    }
  }
}
