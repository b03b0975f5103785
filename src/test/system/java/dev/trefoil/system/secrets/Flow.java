package dev.trefoil.system.secrets;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;
import org.objectweb.asm.tree.analysis.Value;

/** Follows secrets through one method's locals and stack. */
final class Flow extends Interpreter<Flow.Taint> {
  record Taint(int size, boolean secret) implements Value {
    @Override
    public int getSize() {
      return size;
    }
  }

  private final BasicInterpreter types = new BasicInterpreter();
  private final IntPredicate secretParameter;
  private final BiPredicate<AbstractInsnNode, List<? extends Taint>> yieldsSecret;

  /** {@code yieldsSecret} sees every instruction with its operands, and decides its result. */
  Flow(
      IntPredicate secretParameter,
      BiPredicate<AbstractInsnNode, List<? extends Taint>> yieldsSecret) {
    super(Opcodes.ASM9);
    this.secretParameter = secretParameter;
    this.yieldsSecret = yieldsSecret;
  }

  private Taint result(
      BasicValue type, AbstractInsnNode instruction, List<? extends Taint> operands) {
    boolean secret = yieldsSecret.test(instruction, operands);
    return type == null ? null : new Taint(type.getSize(), secret);
  }

  @Override
  public Taint newValue(Type type) {
    return type == Type.VOID_TYPE ? null : new Taint(type == null ? 1 : type.getSize(), false);
  }

  @Override
  public Taint newParameterValue(boolean isInstanceMethod, int local, Type type) {
    return new Taint(type.getSize(), secretParameter.test(local));
  }

  @Override
  public Taint newOperation(AbstractInsnNode instruction) throws AnalyzerException {
    return result(types.newOperation(instruction), instruction, List.of());
  }

  @Override
  public Taint copyOperation(AbstractInsnNode instruction, Taint value) {
    return value;
  }

  @Override
  public Taint unaryOperation(AbstractInsnNode instruction, Taint value) throws AnalyzerException {
    return result(types.unaryOperation(instruction, null), instruction, List.of(value));
  }

  @Override
  public Taint binaryOperation(AbstractInsnNode instruction, Taint left, Taint right)
      throws AnalyzerException {
    return result(
        types.binaryOperation(instruction, null, null), instruction, List.of(left, right));
  }

  @Override
  public Taint ternaryOperation(
      AbstractInsnNode instruction, Taint array, Taint index, Taint value) {
    return result(null, instruction, List.of(array, index, value));
  }

  @Override
  public Taint naryOperation(AbstractInsnNode instruction, List<? extends Taint> values)
      throws AnalyzerException {
    return result(types.naryOperation(instruction, List.of()), instruction, values);
  }

  @Override
  public void returnOperation(AbstractInsnNode instruction, Taint value, Taint expected) {}

  @Override
  public Taint merge(Taint left, Taint right) {
    return new Taint(Math.min(left.size, right.size), left.secret || right.secret);
  }
}
