package dev.trefoil.internal.field;

import dev.trefoil.internal.formulas.Formula;
import dev.trefoil.internal.formulas.Kernel;
import dev.trefoil.internal.formulas.Step;
import dev.trefoil.internal.formulas.Term;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The kernels for any prime curve: their formulas, interpreted on the generic limb loop. */
final class LoopKernels extends WeierstrassKernels {
  private record Program(Formula formula, List<Integer> destinations) {}

  private final Modulus modulus;
  private final Map<Kernel, Program> programs;
  private final long[][] temporaries;
  private final long[][] slots;
  private final long[] scratch;

  private LoopKernels(Modulus modulus, Map<Kernel, Program> programs, int slotCount) {
    this.modulus = modulus;
    this.programs = programs;
    temporaries = new long[slotCount][];
    slots = new long[slotCount][];
    for (int i = 0; i < slotCount; i++) {
      temporaries[i] = new long[modulus.limbs()];
    }
    scratch = new long[modulus.limbs()];
  }

  @Reveals("Constants of the curve.")
  static WeierstrassKernels of(Modulus modulus, BigInteger a) {
    Kernel.Shape shape = Kernel.Shape.of(a, modulus.value());
    Map<Kernel, Program> programs = new EnumMap<>(Kernel.class);
    int slotCount = 0;
    for (Kernel kernel : Kernel.values()) {
      Formula formula = kernel.formula(shape);
      programs.put(kernel, new Program(formula, kernel.destinations()));
      slotCount = Math.max(slotCount, formula.slots());
    }
    return new LoopKernels(modulus, programs, slotCount);
  }

  @Override
  public WeierstrassKernels fresh() {
    return new LoopKernels(modulus, programs, slots.length);
  }

  @Override
  public int limbs() {
    return modulus.limbs();
  }

  @Override
  public int radixBits() {
    return modulus.radixBits();
  }

  @Override
  public void unpack(long[] r, long[] words) {
    modulus.unpack(r, words);
  }

  @Override
  public long pack(long[] words, long[] a) {
    return modulus.pack(words, a);
  }

  @Override
  public void multiply(long[] r, long[] a, long[] b) {
    modulus.montgomery(r, a, b, scratch);
  }

  @Override
  public void square(long[] r, long[] a) {
    multiply(r, a, a);
  }

  @Override
  public void negateIf(long[] r, long mask) {
    modulus.negateIf(r, mask);
  }

  @Override
  public void lookUp(long[] r, long[] table, int offset, int count, int index) {
    for (int j = 0; j < r.length; j++) {
      long limb = 0;
      for (int i = 0, at = offset + j; i < count; i++, at += 2 * r.length) {
        limb |= table[at] & (((i ^ index) - 1L) >> 63);
      }
      r[j] = limb;
    }
  }

  @Override
  public void add(long[] r, long[] u, long[] v) {
    modulus.add(r, u, v);
  }

  @Override
  public void subtract(long[] r, long[] u, long[] v) {
    modulus.subtract(r, u, v);
  }

  @Override
  public void twice(long[] x1, long[] y1, long[] z1, long[] a) {
    run(Kernel.TWICE, x1, y1, z1, a);
  }

  @Override
  public void addAffine(long[] x1, long[] y1, long[] z1, long[] x2, long[] y2) {
    run(Kernel.ADD_AFFINE, x1, y1, z1, x2, y2);
  }

  @Override
  public void addInRun(long[] x1, long[] y1, long[] zz, long[] zzz, long[] x2, long[] y2) {
    run(Kernel.ADD_IN_RUN, x1, y1, zz, zzz, x2, y2);
  }

  @Override
  public void addSameZ(long[] x1, long[] y1, long[] x2, long[] y2, long[] factor) {
    run(Kernel.ADD_SAME_Z, x1, y1, x2, y2, factor);
  }

  @Override
  public void chord(long[] x1, long[] y1, long[] x2, long[] y2, long[] inverse) {
    run(Kernel.CHORD, x1, y1, x2, y2, inverse);
  }

  @Override
  public void tangent(long[] x1, long[] y1, long[] inverse, long[] a) {
    run(Kernel.TANGENT, x1, y1, inverse, a);
  }

  private void run(Kernel kernel, long[]... arguments) {
    Program program = Objects.requireNonNull(programs.get(kernel));
    System.arraycopy(temporaries, 0, slots, 0, slots.length);
    System.arraycopy(arguments, 0, slots, 0, arguments.length);
    List<Step> steps = program.formula.steps();
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i) instanceof Step.Product p) {
        multiply(slots[p.target().slot()], slots[p.left().slot()], slots[p.right().slot()]);
      } else {
        sum((Step.Sum) steps.get(i));
      }
    }
    for (int i = 0; i < program.destinations.size(); i++) {
      unpack(
          arguments[program.destinations.get(i)], slots[program.formula.outputs().get(i).slot()]);
    }
  }

  /** Doubles and adds over the bits of all the factors together. */
  private void sum(Step.Sum step) {
    long[] sum = slots[step.target().slot()];
    List<Term> terms = step.terms();
    long allBits = 0;
    for (int i = 0; i < terms.size(); i++) {
      allBits |= Math.abs(terms.get(i).factor());
    }
    Arrays.fill(sum, 0);
    for (long bit = Long.highestOneBit(allBits); bit > 0; bit >>= 1) {
      for (int i = 0; i < terms.size(); i++) {
        Term term = terms.get(i);
        long[] value = slots[Objects.requireNonNull(term.variable()).slot()];
        if (term.factor() > 0 && (term.factor() & bit) != 0) {
          add(sum, sum, value);
        } else if (term.factor() < 0 && (-term.factor() & bit) != 0) {
          subtract(sum, sum, value);
        }
      }
      if (bit > 1) {
        add(sum, sum, sum);
      }
    }
  }
}
