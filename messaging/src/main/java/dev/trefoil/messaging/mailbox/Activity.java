package dev.trefoil.messaging.mailbox;

import dev.trefoil.messaging.home.HomeFile;
import dev.trefoil.messaging.home.Store;
import dev.trefoil.messaging.records.MessageClock;
import dev.trefoil.messaging.records.RecordKind;
import dev.trefoil.messaging.records.RecordWriter;
import dev.trefoil.messaging.records.Vault;
import dev.trefoil.support.Texts;
import dev.trefoil.support.figures.Figures;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A server's sealed record of who did what. It holds no content and no secret, and only its newest
 * lines. Any thread may add one, which stays in memory until the running server saves it.
 */
public final class Activity {
  /**
   * One thing that happened.
   *
   * @param bad whether it is a refusal or a loss
   * @param count 0 for a line of its own; otherwise how often it happened that day, last at this
   *     time
   */
  public record Line(Instant time, String text, boolean bad, long count) {
    /** Returns the text, with any count. */
    public String words() {
      return count < 2 ? text : text + ", " + Figures.count(count) + " times that day";
    }
  }

  /** How many lines are kept. The file may hold twice as many before it is rewritten. */
  public static final int MAX_LINES = 5000;

  private static final int MAX_CHARACTERS = 500;

  private final BlockFile file;
  private final List<Line> unsaved = new ArrayList<>();

  /** Guards the file and what is known of it, so that adding a line never waits for the disk. */
  private final Object disk = new Object();

  private List<Line> saved = new ArrayList<>();
  private long knownLength = -1;
  private boolean damaged;

  Activity(Store store, Vault vault) {
    file = new BlockFile(store, vault, HomeFile.ACTIVITY);
  }

  /** Adds a line. */
  public void add(String text, boolean bad) {
    add(new Line(MessageClock.next(), Texts.start(text, MAX_CHARACTERS), bad, 0));
  }

  /**
   * Counts a refusal that anyone can cause. Equal texts share one line a day, and so push no other
   * out.
   */
  public void count(String text) {
    add(new Line(MessageClock.next(), text, true, 1));
  }

  private synchronized void add(Line line) {
    unsaved.add(line);
    if (unsaved.size() > 2 * MAX_LINES) {
      List<Line> fewer = condensed(unsaved);
      unsaved.clear();
      unsaved.addAll(fewer);
    }
  }

  /** Returns the lines, oldest first. */
  public List<Line> lines() throws IOException {
    synchronized (disk) {
      load();
      synchronized (this) {
        return condensed(Stream.concat(saved.stream(), unsaved.stream()).toList());
      }
    }
  }

  /** Writes the new lines. If that fails, they wait for the next call. */
  public void save() throws IOException {
    synchronized (disk) {
      List<Line> fresh;
      synchronized (this) {
        fresh = condensed(unsaved);
        unsaved.clear();
      }
      try {
        if (!fresh.isEmpty()) {
          write(fresh);
        }
      } catch (IOException e) {
        synchronized (this) {
          unsaved.addAll(0, fresh);
        }
        throw e;
      }
    }
  }

  private void write(List<Line> fresh) throws IOException {
    load();
    if (damaged || saved.size() + fresh.size() > 2 * MAX_LINES) {
      List<Line> kept = condensed(Stream.concat(saved.stream(), fresh.stream()).toList());
      file.rewrite(kept, Activity::block, true);
      saved = new ArrayList<>(kept);
      damaged = false;
    } else {
      file.append(fresh, Activity::block);
      saved.addAll(fresh);
    }
    knownLength = file.length();
  }

  private void load() throws IOException {
    long length = file.length();
    if (length == knownLength) {
      return;
    }
    List<Line> lines = new ArrayList<>();
    damaged =
        !file.read(
            block -> {
              for (block.expect(RecordKind.ACTIVITY_BLOCK); block.hasMore(); ) {
                lines.add(new Line(block.time(), block.text(), block.flag(), block.number()));
              }
            });
    if (damaged) {
      lines.add(
          new Line(
              MessageClock.next(),
              "the file of this list was damaged, so some earlier lines are lost",
              true,
              0));
    }
    saved = lines;
    knownLength = length;
  }

  private static RecordWriter block(List<Line> lines) {
    RecordWriter out = new RecordWriter(RecordKind.ACTIVITY_BLOCK);
    lines.forEach(line -> out.time(line.time).text(line.text).flag(line.bad).number(line.count));
    return out;
  }

  /** Adds up each day's counts, in the place of the latest, and keeps the newest lines. */
  private static List<Line> condensed(List<Line> lines) {
    Map<Object, Line> merged = new LinkedHashMap<>();
    for (Line line : lines) {
      Object key =
          line.count == 0
              ? new Object()
              : List.of(line.text, LocalDate.ofInstant(line.time, ZoneId.systemDefault()));
      Line earlier = merged.remove(key);
      merged.put(
          key,
          earlier == null
              ? line
              : new Line(
                  line.time,
                  line.text,
                  line.bad,
                  Math.max(line.count, line.count + earlier.count)));
    }
    return merged.values().stream().skip(Math.max(0, merged.size() - MAX_LINES)).toList();
  }
}
