import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * Runs javadoc with the given options. With {@code -Djavadoc.strict=true}, a missing comment or any
 * other finding of doclint fails. Doclint has no switch that demands comments without also
 * demanding a tag for each parameter, result and exception, so this drops those findings.
 */
public final class Javadoc {
  private static final Pattern MISSING_TAG = Pattern.compile("^no @(param|return|throws)\\b");

  private Javadoc() {}

  public static void main(String[] args) {
    boolean strict = Boolean.getBoolean("javadoc.strict");
    List<String> options = new ArrayList<>(List.of(args));
    options.addAll(List.of("-quiet", "-notimestamp", "-encoding", "UTF-8", "-locale", "en"));
    options.addAll(List.of(strict ? "-Xdoclint:all" : "-Xdoclint:none", "-Xmaxwarns", "100000"));
    Locale.setDefault(Locale.ROOT);

    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    boolean written =
        ToolProvider.getSystemDocumentationTool()
            .getTask(null, null, diagnostics, null, options, null)
            .call();
    var findings = diagnostics.getDiagnostics().stream().filter(Javadoc::matters).toList();
    findings.forEach(System.err::println);
    System.exit(written && (findings.isEmpty() || !strict) ? 0 : 1);
  }

  private static boolean matters(Diagnostic<?> diagnostic) {
    return diagnostic.getKind() != Diagnostic.Kind.NOTE
        && !MISSING_TAG.matcher(diagnostic.getMessage(Locale.ROOT)).find();
  }
}
