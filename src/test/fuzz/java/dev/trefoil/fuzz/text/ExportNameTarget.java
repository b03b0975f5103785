package dev.trefoil.fuzz.text;

import static dev.trefoil.fuzz.harness.Target.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.messaging.mailbox.MailboxAccess;
import dev.trefoil.messaging.records.MessageType;
import dev.trefoil.messaging.records.Summary;
import java.util.List;
import java.util.regex.Pattern;

/** Whatever a sender calls a file, it is exported under one plain name that Windows allows too. */
public final class ExportNameTarget implements Target {
  private static final Pattern UNSAFE =
      Pattern.compile(
          "(?is)[.-].*|.*[. ]|.*[/\\\\<>:\"|?*\\p{Cc}].*|(con|prn|aux|nul|com\\d|lpt\\d) *(\\..*)?|");

  @Override
  public List<byte[]> seeds() {
    return Target.texts("report.pdf", "../.x", "C:\\nul .txt", "long name ".repeat(30) + "end.txt");
  }

  @Override
  public boolean accepts(byte[] input) {
    if (input.length > Summary.MAX_NAME_BYTES) {
      return false;
    }
    String name =
        MailboxAccess.exportName(
            Summary.ofNew(MessageType.FILE, new String(input, UTF_8), 0, new byte[32]));
    require(
        name.getBytes(UTF_8).length < 240 && !UNSAFE.matcher(name).matches(), "the name is safe");
    return true;
  }
}
