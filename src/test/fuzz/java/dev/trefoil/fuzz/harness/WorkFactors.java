package dev.trefoil.fuzz.harness;

import static dev.trefoil.fuzz.harness.Target.require;

import com.code_intelligence.jazzer.api.HookType;
import com.code_intelligence.jazzer.api.MethodHook;
import java.lang.invoke.MethodHandle;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;

/** Jazzer calls these before a password is stretched, to check the limit without the wait. */
public final class WorkFactors {
  private static final int DOCUMENTED_LIMIT = 10_000_000;
  private static final int WORTH_RUNNING = 200;

  private WorkFactors() {}

  @MethodHook(
      type = HookType.BEFORE,
      targetClassName = "javax.crypto.SecretKeyFactory",
      targetMethod = "generateSecret")
  public static void derive(MethodHandle method, Object factory, Object[] arguments, int id) {
    if (arguments[0] instanceof PBEKeySpec spec) {
      check(spec.getIterationCount());
    }
  }

  @MethodHook(
      type = HookType.BEFORE,
      targetClassName = "javax.crypto.Cipher",
      targetMethod = "init")
  public static void decrypt(MethodHandle method, Object cipher, Object[] arguments, int id) {
    if (arguments.length > 2 && arguments[2] instanceof PBEParameterSpec spec) {
      check(spec.getIterationCount());
    }
  }

  private static void check(int iterations) {
    require(iterations <= DOCUMENTED_LIMIT, "a password takes at most 10,000,000 iterations");
    if (iterations > WORTH_RUNNING) {
      throw new TooCostly();
    }
  }
}
