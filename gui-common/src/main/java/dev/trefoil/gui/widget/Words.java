package dev.trefoil.gui.widget;

import dev.trefoil.messaging.wire.Refusal;
import java.awt.ComponentOrientation;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.text.Bidi;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Puts values into words. */
public final class Words {
  private static final Pattern HIDDEN =
      Pattern.compile("[\\p{Cc}\\x{2028}-\\x{202e}\\x{2066}-\\x{2069}]");

  private Words() {}

  /** Returns the direction of a text's first letter. */
  public static ComponentOrientation direction(String text) {
    return new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight()
        ? ComponentOrientation.LEFT_TO_RIGHT
        : ComponentOrientation.RIGHT_TO_LEFT;
  }

  /** Returns someone's text on one line, with a mark for each character that could disguise it. */
  public static String line(String text) {
    return HIDDEN.matcher(text.replaceAll("\\s+", " ")).replaceAll("\uFFFD");
  }

  /** Starts a message with a capital, unless its first word is the name of a file. */
  public static String sentence(String text) {
    return text.matches("(?s)[a-z]+,? .*")
        ? Character.toUpperCase(text.charAt(0)) + text.substring(1)
        : text;
  }

  /** Returns, for example, "1 file" or "1,200 files". */
  public static String count(int number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** Returns a measured time, to about three digits. */
  public static String time(Duration time) {
    double millis = time.toNanos() / 1e6;
    return millis >= 999.5
        ? String.format(Locale.ROOT, "%.2f s", millis / 1000)
        : String.format(
            Locale.ROOT, millis < 10 ? "%.2f ms" : millis < 100 ? "%.1f ms" : "%.0f ms", millis);
  }

  /** Returns an estimate of the time left. */
  public static String left(Optional<Duration> remaining) {
    long seconds = remaining.map(time -> time.toSeconds() + 1).orElse(0L);
    if (seconds == 0) {
      return "estimating…";
    }
    return "about " + (seconds < 90 ? seconds + " s" : (seconds + 30) / 60 + " min") + " left";
  }

  /** Returns a moment in the local zone: the time if it is today, and otherwise the date. */
  public static String brief(Instant moment) {
    ZoneId zone = ZoneId.systemDefault();
    boolean today = LocalDate.ofInstant(moment, zone).equals(LocalDate.now(zone));
    return format(today ? "HH:mm:ss" : "yyyy-MM-dd", moment);
  }

  /** Returns a moment's date and time in the local zone. */
  public static String full(Instant moment) {
    return format("yyyy-MM-dd HH:mm:ss", moment);
  }

  private static String format(String pattern, Instant moment) {
    return DateTimeFormatter.ofPattern(pattern, Locale.ROOT)
        .format(moment.atZone(ZoneId.systemDefault()));
  }

  /** Returns what went wrong, for users. */
  public static String failure(Throwable failure) {
    Throwable cause =
        failure instanceof UncheckedIOException wrapper ? wrapper.getCause() : failure;
    if (cause instanceof FileSystemException about && about.getReason() == null) {
      return about.getFile() + fileProblem(about);
    }
    return sentence(Refusal.explain(Objects.requireNonNull(cause)));
  }

  private static String fileProblem(FileSystemException problem) {
    if (problem instanceof NoSuchFileException) {
      return " does not exist";
    }
    if (problem instanceof FileAlreadyExistsException) {
      return " already exists; choose another name";
    }
    return problem instanceof NotDirectoryException ? " is not a folder" : ": permission denied";
  }
}
