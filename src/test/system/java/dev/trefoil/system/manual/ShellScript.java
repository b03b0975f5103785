package dev.trefoil.system.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.testkit.Needs;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a page's shell examples into one script that checks their stated results. */
final class ShellScript {
  private static final Pattern RESULT = Pattern.compile("(.*)\\s# => (.*?)\\s*");
  private static final Pattern SERVER = Pattern.compile("(.*trefoil server)( [^#]*)&\\s*(#.*)?");

  /** What would reach beyond the page's folder and the loopback address. */
  private static final Pattern OUTSIDE =
      Pattern.compile(
          "(?m)^[^#\\n]*(\\w://|\\.example\\b|example\\.(org|com|net)|--(bind|advertise|address)\\b"
              + "|[ =]/(etc|opt|usr|var)\\b|\\.ci/"
              + "|\\b(sudo|apt|brew|mvn|git|systemctl|useradd|ssh|scp|curl|wget) )");

  private static final Pattern TOOL = Pattern.compile("(?m)(?:^|[|;&(]) *(openssl|age|gp)\\b");

  private static final String START =
      """
      exec 4>&2
      trap 'kill $(jobs -p) 2>/dev/null || true; wait' EXIT
      trap 'echo "FAILED: $BASH_COMMAND" >&4; cat "$HOME/printed" >&4' ERR
      : >"$HOME/printed"
      printed() {
        grep -qF -- "$1" "$HOME/printed" || { echo "FAILED to print: $1" >&2; return 1; }
        : >"$HOME/printed"
      }
      await_server() {
        until grep -q Listening "$HOME/server"; do
          kill -0 $! || { cat "$HOME/server"; exit 1; }
          sleep 0.1
        done
      }
      """;

  private ShellScript() {}

  static String of(List<Example> examples) {
    StringBuilder script = new StringBuilder(START);
    for (Example example : examples) {
      assertThat(example.code())
          .as("a block that reaches outside its folder needs <!-- not run: REASON -->")
          .doesNotContainPattern(OUTSIDE);
      TOOL.matcher(example.code()).results().forEach(tool -> Needs.program(tool.group(1)));
      example.code().replace("\\\n", "").lines().forEach(line -> script.append(checked(line)));
    }
    return script.toString();
  }

  private static String checked(String line) {
    Matcher server = SERVER.matcher(line);
    if (server.matches()) {
      return ": >\"$HOME/server\"; %s --port 0 %s >\"$HOME/server\" 2>&1 & await_server\n"
          .formatted(server.group(1), server.group(2).replaceFirst("--port[ =]\\d+", ""));
    }
    Matcher result = RESULT.matcher(line);
    if (!result.matches()) {
      return line + "\n";
    }
    String command = result.group(1);
    String expected = result.group(2);
    if (expected.matches("exit \\d+")) {
      return "code=0; { %s; } || code=$?; test $code = %s\n"
          .formatted(command, expected.substring("exit ".length()));
    }
    return "{ %s; } >\"$HOME/printed\" 2>&1; printed '%s'\n"
        .formatted(command, expected.replace("'", "'\\''"));
  }
}
