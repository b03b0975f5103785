package dev.trefoil.support.figures;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Marks in the order in which they are painted, and the areas that a pointer can ask about. */
public final class Drawing {
  /** An area that stands for the thing numbered {@code id}, which {@code tip} describes. */
  public record Spot(Area area, int id, String tip) {}

  private final double width;
  private final double height;
  private final List<Mark> marks = new ArrayList<>();
  private final List<Spot> spots = new ArrayList<>();

  /** Starts an empty drawing. */
  public Drawing(double width, double height) {
    this.width = width;
    this.height = height;
  }

  public double width() {
    return width;
  }

  public double height() {
    return height;
  }

  public List<Mark> marks() {
    return Collections.unmodifiableList(marks);
  }

  public List<Spot> spots() {
    return Collections.unmodifiableList(spots);
  }

  /** Returns the first spot that covers a place. */
  public Optional<Spot> spotAt(Xy place) {
    return spots.stream().filter(spot -> spot.area().contains(place)).findFirst();
  }

  public void spot(Area area, int id, String tip) {
    spots.add(new Spot(area, id, tip));
  }

  /** Adds another drawing, with its top left corner at a place. */
  public void insert(Drawing other, double x, double y) {
    other.marks.forEach(mark -> marks.add(mark.moved(x, y)));
    other.spots.forEach(spot -> spot(spot.area().moved(x, y), spot.id(), spot.tip()));
  }

  void add(Mark mark) {
    marks.add(mark);
  }

  void polygon(Ink ink, Mark.Fill fill, Xy... corners) {
    marks.add(new Mark.Polygon(List.of(corners), ink, fill));
  }

  public void line(List<Xy> places, Ink ink, double thickness) {
    marks.add(new Mark.Line(List.copyOf(places), ink, thickness, false));
  }

  public void dashes(Xy from, Xy to, Ink ink) {
    marks.add(new Mark.Line(List.of(from, to), ink, 1, true));
  }

  public void box(Area area, double radius, Ink ink, Mark.Fill fill) {
    marks.add(new Mark.Box(area, radius, ink, fill));
  }

  public void dot(Xy at, double radius, Ink ink, Mark.Fill fill) {
    box(new Area(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius), radius, ink, fill);
  }

  /** Adds a text that starts at x. */
  public void text(double x, double y, String text, Ink ink, Mark.Face face) {
    marks.add(new Mark.Text(new Xy(x, y), text, ink, face, Mark.Anchor.START));
  }

  /** Adds a text whose middle is at x. */
  public void textAround(double x, double y, String text, Ink ink, Mark.Face face) {
    marks.add(new Mark.Text(new Xy(x, y), text, ink, face, Mark.Anchor.MIDDLE));
  }

  /** Adds a text that ends at x. */
  public void textBefore(double x, double y, String text, Ink ink, Mark.Face face) {
    marks.add(new Mark.Text(new Xy(x, y), text, ink, face, Mark.Anchor.END));
  }
}
