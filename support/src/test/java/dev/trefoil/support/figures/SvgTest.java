package dev.trefoil.support.figures;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class SvgTest {
  private static Document parse(Sheet sheet) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(Svg.of(sheet))));
  }

  @Test
  void textStaysText() throws Exception {
    String words = "</text><b a='1'>\"%s\" & مرحبا 😀 ]]>";
    Drawing drawing = new Drawing(100, 40);
    drawing.text(0, 10, words + "\u0000\ud800", Ink.TEXT, Mark.Face.CODE);
    drawing.spot(new Area(0, 0, 5, 5), 0, words);
    Document svg = parse(new Sheet(words, List.of(), List.of(drawing), new Table(0)));
    assertThat(svg.getElementsByTagName("text").item(0).getTextContent())
        .isEqualTo(words + "\uFFFD\uFFFD");
    assertThat(svg.getElementsByTagName("title").item(0).getTextContent()).isEqualTo(words);
    assertThat(svg.getElementsByTagName("title").item(1).getTextContent()).isEqualTo(words);
    assertThat(svg.getElementsByTagName("b").getLength()).isZero();
  }

  @Test
  void partsAreStackedWithMargins() throws Exception {
    Drawing second = new Drawing(200, 30);
    second.line(List.of(new Xy(0.125, 1), new Xy(100, 1e-9)), Ink.BLUE, 1.5);
    Sheet sheet = new Sheet("two", List.of(), List.of(new Drawing(100, 40), second), new Table(0));
    assertThat(parse(sheet).getDocumentElement().getAttribute("viewBox")).isEqualTo("0 0 232 118");
    assertThat(Svg.of(sheet)).contains("translate(16 72)", "points='0.13,1 100,0'", "#4655d6");
  }
}
