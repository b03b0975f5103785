package dev.trefoil.system.manual;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;

/**
 * A block of code on a page, shown or hidden. docs/design/contributing.md describes the markers.
 */
record Example(String language, String code, boolean runs) {
  private static final Pattern GIVEN =
      Pattern.compile("<!--\\s*given (sh|java):(.*)-->\\s*", Pattern.DOTALL);
  private static final Pattern MARKER =
      Pattern.compile("<!--\\s*not (run|compiled):\\s*\\w.*-->\\s*", Pattern.DOTALL);

  /** Returns a page's examples, in order. */
  static List<Example> in(String markdown) {
    Finder finder = new Finder();
    Parser.builder().build().parse(markdown).accept(finder);
    return finder.found;
  }

  boolean is(String name) {
    return language.equals(name);
  }

  private static final class Finder extends AbstractVisitor {
    private final List<Example> found = new ArrayList<>();

    @Override
    public void visit(HtmlBlock comment) {
      Matcher given = GIVEN.matcher(comment.getLiteral());
      if (given.matches()) {
        found.add(new Example(given.group(1), given.group(2).strip() + "\n", true));
      }
    }

    @Override
    public void visit(FencedCodeBlock block) {
      String marker = markerOf(block.getPrevious());
      String language = block.getInfo().replaceFirst("^(bash|shell|console)$", "sh");
      if (!marker.equals("compiled")) {
        found.add(new Example(language, block.getLiteral(), marker.isEmpty()));
      }
    }

    @Override
    public void visit(IndentedCodeBlock block) {
      found.add(new Example("", block.getLiteral(), false));
    }

    private static String markerOf(Node before) {
      Matcher marker = MARKER.matcher(before instanceof HtmlBlock html ? html.getLiteral() : "");
      return marker.matches() ? marker.group(1) : "";
    }
  }
}
