package dev.trefoil.lab.workbench.formulas;

import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Schedule;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.internal.formulas.Variable;
import dev.trefoil.lab.workbench.Abbreviations;
import dev.trefoil.support.figures.Area;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Places a schedule's operations: a row for each level, a column for each multiplier. A value that
 * skips levels runs down a track of its own between the columns, so no wire crosses a box.
 */
final class DiagramGrid {
  static final double LEFT = 58;
  static final double BOX_WIDTH = 124;
  static final double LINE = 13;

  private static final int LINE_LENGTH = 17;
  private static final int MAX_LINES = 3;
  private static final double ROW_GAP = 26;
  private static final double TRACK = 4;
  private static final double GUTTER = 10;

  /** Where a value is made. Row 0 holds the inputs, and row i level i. */
  static final class Position {
    int row;
    int lastUse;
    double column;
    int gutter;
    int track;
    String label = "";
    List<String> lines = List.of();
    Area area = new Area(0, 0, 0, 0);
  }

  private final Schedule schedule;
  private final List<Position> nodes;
  private final int columns;
  private final double[] columnLeft;
  private final double[] gutterLeft;
  private final List<Area> rows = new ArrayList<>();
  private final double width;

  DiagramGrid(Schedule schedule, int multipliers) {
    this.schedule = schedule;
    Formula formula = schedule.formula();
    nodes = Stream.generate(Position::new).limit(formula.slots()).toList();
    int least = Math.max(multipliers, (formula.inputs().size() + 1) / 2);
    columns = schedule.levels().stream().map(l -> l.steps().size()).reduce(least, Math::max);
    columnLeft = new double[columns];
    gutterLeft = new double[columns + 1];
    assignColumns(multipliers);
    int[] tracks = assignTracks();
    double x = LEFT;
    for (int i = 0; i <= columns; i++) {
      gutterLeft[i] = x;
      x += GUTTER + tracks[i] * TRACK;
      if (i < columns) {
        columnLeft[i] = x;
        x += BOX_WIDTH;
      }
    }
    width = x;
    placeRows();
  }

  /** Each step takes the free column nearest to its operands, and is numbered in reading order. */
  private void assignColumns(int multipliers) {
    List<Variable> inputs = schedule.formula().inputs();
    for (Variable input : inputs) {
      node(input).column = (input.slot() + 0.5) * columns / inputs.size() - 0.5;
      node(input).lines = List.of(input.name());
    }
    Map<String, Integer> counts = new HashMap<>();
    int row = 0;
    for (Schedule.Level level : schedule.levels()) {
      row++;
      int room = level.isMultiplication() ? multipliers : columns;
      List<Step> steps = level.steps().stream().sorted(Comparator.comparing(this::pull)).toList();
      int free = 0;
      for (int i = 0; i < steps.size(); i++) {
        Step step = steps.get(i);
        int column =
            Math.max(free, Math.min((int) Math.round(pull(step)), room - steps.size() + i));
        free = column + 1;
        Position node = node(step.target());
        node.row = row;
        node.column = column;
        String letter =
            switch (step.kind()) {
              case PRODUCT -> "M";
              case INVERSE -> "I";
              case SUM -> "A";
            };
        node.label = letter + counts.merge(letter, 1, Integer::sum);
        node.lines = wrap(Diagram.typeset(step));
        step.operands().forEach(operand -> node(operand).lastUse = node.row);
      }
    }
  }

  private double pull(Step step) {
    return step.operands().stream().mapToDouble(v -> node(v).column).average().orElse(0);
  }

  /** Returns how many tracks each gutter needs. A track is used again once its value is spent. */
  private int[] assignTracks() {
    List<List<Integer>> busyUntil =
        Stream.<List<Integer>>generate(ArrayList::new).limit(columns + 1L).toList();
    for (Position node : nodes.stream().sorted(Comparator.comparingInt(n -> n.row)).toList()) {
      if (node.lastUse > node.row + 1) {
        boolean leftwards = node.column > (columns - 1) / 2.0;
        node.gutter = Math.max(0, (int) Math.round(node.column) + (leftwards ? 0 : 1));
        List<Integer> tracks = busyUntil.get(node.gutter);
        while (node.track < tracks.size() && tracks.get(node.track) > node.row) {
          node.track++;
        }
        if (node.track == tracks.size()) {
          tracks.add(0);
        }
        tracks.set(node.track, node.lastUse);
      }
    }
    return busyUntil.stream().mapToInt(List::size).toArray();
  }

  private void placeRows() {
    List<Variable> inputs = schedule.formula().inputs();
    double share = (width - LEFT) / inputs.size();
    double inputWidth = Math.min(BOX_WIDTH, share - 6);
    rows.add(new Area(0, 8, width, 22));
    for (Variable input : inputs) {
      double middle = LEFT + (input.slot() + 0.5) * share;
      node(input).area = new Area(middle - inputWidth / 2, 8, inputWidth, 22);
    }
    for (Schedule.Level level : schedule.levels()) {
      int lines =
          level.steps().stream().map(s -> node(s.target()).lines.size()).reduce(1, Math::max);
      double top = rows.get(rows.size() - 1).bottom() + ROW_GAP;
      rows.add(new Area(0, top, width, 7 + (lines + 1) * LINE));
      for (Step step : level.steps()) {
        node(step.target()).area = cell(rows.size() - 1, (int) node(step.target()).column);
      }
    }
  }

  /** Breaks a step before its signs. What does not fit ends in an ellipsis. */
  private static List<String> wrap(String text) {
    List<String> lines = new ArrayList<>();
    for (String part : text.split(" (?=[+−=] )", -1)) {
      int last = lines.size() - 1;
      if (last >= 0 && lines.get(last).length() + 1 + part.length() <= LINE_LENGTH) {
        lines.set(last, lines.get(last) + " " + part);
      } else {
        lines.add(Abbreviations.brief(part, LINE_LENGTH));
      }
    }
    return lines.size() <= MAX_LINES ? lines : List.of(lines.get(0), lines.get(1), "…");
  }

  Position node(Variable variable) {
    return nodes.get(variable.slot());
  }

  Area row(int index) {
    return rows.get(index);
  }

  Area cell(int row, int column) {
    return new Area(columnLeft[column], row(row).y(), BOX_WIDTH, row(row).height());
  }

  double trackX(Position node) {
    return gutterLeft[node.gutter] + GUTTER / 2 + (node.track + 0.5) * TRACK;
  }

  double width() {
    return width;
  }

  double height() {
    return rows.get(rows.size() - 1).bottom() + 12;
  }
}
