package dev.trefoil.system.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.dist.CommandTree;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** What a page points at exists: files, headings, and the classes and members that links name. */
class LinksTest {
  private static final Path ROOT = Path.of(System.getProperty("trefoil.root"));
  private static final Pattern MEMBER = Pattern.compile("([A-Z]\\w*)(?:\\.(\\w+))?");
  private static final Pattern UNDEFINED = Pattern.compile("]\\[[A-Z]\\w+]");

  @ParameterizedTest
  @MethodSource("dev.trefoil.system.manual.ManualTest#pages")
  void everyLinkResolves(String page) throws IOException {
    assertThat(faults(ROOT.resolve(page))).as(page).isEmpty();
  }

  @Test
  void theMapsOfThePapersNameRealCommands() throws IOException {
    CommandLine trefoil = CommandTree.build();
    List<List<String>> commands = new ArrayList<>();
    for (String paper : List.of("alkhatib-code", "kultinov", "ravikumar", "padma", "maimut")) {
      Outline page = new Outline(ROOT.resolve("docs/research/" + paper + ".md"));
      commands.addAll(TrefoilCommands.in(String.join("\n", page.codes)));
    }
    assertThat(commands).hasSizeGreaterThan(40);
    commands.forEach(words -> trefoil.parseArgs(words.toArray(String[]::new)));
  }

  @Test
  void eachKindOfBrokenLinkIsFound(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("Curve.java"),
        "/** No add(). */ class Curve { void twice() { this.add(); } }");
    String page =
        """
        # Maimuţ's `lab`: one
        [a](#maimuţs-lab-one) [`Curve.twice`](Curve.java) [b](https://example.org/#c)
        [d](#two) ![e](gone.png) [`Curve.add`](Curve.java) [`Point`](Curve.java) [f][Gone]
        """;
    assertThat(faults(Files.writeString(folder.resolve("page.md"), page)))
        .containsExactly(
            "#two: no such heading",
            "gone.png: no such file",
            "Curve.java: does not declare Curve.add",
            "Curve.java: does not declare Point",
            "][Gone]: no such reference");
  }

  private static List<String> faults(Path page) throws IOException {
    Outline outline = new Outline(page);
    List<String> faults = new ArrayList<>();
    for (Target target : outline.targets) {
      URI uri = URI.create(target.destination);
      if (uri.isAbsolute()) {
        continue;
      }
      Path file = uri.getPath().isEmpty() ? page : page.resolveSibling(uri.getPath());
      if (!Files.exists(file)) {
        faults.add(uri + ": no such file");
      } else if (uri.getFragment() != null
          && !new Outline(file).anchors.contains(uri.getFragment())) {
        faults.add(uri + ": no such heading");
      } else if (uri.getPath().endsWith(".java") && !declares(file, target.text)) {
        faults.add(uri + ": does not declare " + target.text);
      }
    }
    UNDEFINED
        .matcher(outline.prose)
        .results()
        .forEach(each -> faults.add(each.group() + ": no such reference"));
    return faults;
  }

  /** A declaration follows a type, or starts a line as an enum's constant does. */
  private static boolean declares(Path source, String linkText) throws IOException {
    Matcher name = MEMBER.matcher(linkText);
    if (!name.matches()) {
      return true;
    }
    String code = Files.readString(source).replaceAll("(?s)/\\*.*?\\*/|//[^\\n]*", "");
    String declaration = "(?m)(?:[\\w\\]]|[^-]>)(?<!return|new) %1$s(?:\\(| =|[,;)])|^  %1$s[(,;]";
    return source.endsWith(name.group(1) + ".java")
        && (name.group(2) == null
            || Pattern.compile(declaration.formatted(name.group(2))).matcher(code).find());
  }

  private record Target(String destination, String text) {}

  /** A page's links, its code spans, and its headings as GitHub names them in links. */
  private static final class Outline extends AbstractVisitor {
    final List<Target> targets = new ArrayList<>();
    final List<String> anchors = new ArrayList<>();
    final List<String> codes = new ArrayList<>();
    final StringBuilder prose = new StringBuilder();

    Outline(Path page) throws IOException {
      Parser.builder().build().parse(Files.readString(page)).accept(this);
    }

    private String textOf(Node node) {
      int start = prose.length();
      visitChildren(node);
      return prose.substring(start);
    }

    @Override
    public void visit(Text text) {
      prose.append(text.getLiteral());
    }

    @Override
    public void visit(Code code) {
      codes.add(code.getLiteral());
      prose.append(code.getLiteral());
    }

    @Override
    public void visit(Heading heading) {
      String title = textOf(heading).toLowerCase(Locale.ROOT);
      anchors.add(title.replaceAll("[^\\p{L}\\p{Nd} _-]", "").replace(' ', '-'));
    }

    @Override
    public void visit(Link link) {
      targets.add(new Target(link.getDestination(), textOf(link)));
    }

    @Override
    public void visit(Image image) {
      targets.add(new Target(image.getDestination(), textOf(image)));
    }
  }
}
