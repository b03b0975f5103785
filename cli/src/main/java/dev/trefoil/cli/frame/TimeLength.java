package dev.trefoil.cli.frame;

import dev.trefoil.support.Times;
import java.time.Duration;
import picocli.CommandLine.ITypeConverter;

/** Reads an option's length of time, such as "90s" or "7d". */
public final class TimeLength implements ITypeConverter<Duration> {
  @Override
  public Duration convert(String text) {
    return Times.parse(text);
  }
}
