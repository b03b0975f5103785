package dev.trefoil.system.secrets;

import dev.trefoil.system.secrets.Flow.Taint;
import dev.trefoil.system.secrets.Program.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * Finds where a secret could change the time that code takes.
 *
 * <p>In all code that the entry points reach, whatever is read from an array of numbers counts as
 * secret. That needs no knowledge of which arrays hold keys, so it cannot miss one. Secrets are
 * then followed through locals, fields, arguments and results until nothing changes.
 */
final class LeakCheck implements Opcodes {
  /** The JDK's methods that take secret numbers, and whose results are then secret. */
  private static final Pattern ARITHMETIC =
      Pattern.compile(
          "java/lang/Math.multiplyHigh|java/lang/Double.doubleToRawLongBits"
              + "|jdk/incubator/vector/DoubleVector.(broadcast|add|sub|mul|fma|abs)"
              + "|java/security/MessageDigest.update\\(B.*|java/util/Arrays.fill");

  /** The JDK's methods that take arrays of secrets, at public offsets. */
  private static final Pattern MOVES =
      Pattern.compile(
          "java/util/Arrays.(copyOf|copyOfRange|fill)|java/security/SecureRandom.nextBytes|java/io/InputStream.read"
              + "|java/security/MessageDigest.(update|digest|isEqual)"
              + "|javax/crypto/(Cipher.(updateAAD|doFinal)|KeyAgreement.generateSecret|spec/\\w+Spec.<init>)"
              + "|java/security/spec/(XECPrivate|EdECPrivate|PKCS8Encoded|X509Encoded)KeySpec.<init>"
              + "|jdk/incubator/vector/DoubleVector.(fromArray|intoArray)");

  private static final Pattern CARRIES_SECRETS =
      Pattern.compile("\\([^)]*(\\[[BSIJD]|/Scalar;|/AffinePoint;|/ProjectivePoint;).*");

  final Set<String> leaks = new TreeSet<>();

  /** Each method that is marked as revealing, with those that call it. */
  private final Map<String, Set<String>> callersOfMarked = new TreeMap<>();

  final Set<Method> reached = new LinkedHashSet<>();

  private record Parameter(Method method, int local) {}

  private final Program program;

  /** The parameters, the fields, and the methods whose results are known to be secret. */
  private final Set<Object> secrets = new HashSet<>();

  LeakCheck(Program program, List<Method> entries) throws AnalyzerException {
    this.program = program;
    for (Method entry : entries) {
      if (entry.isMarked()) {
        callersOf(entry);
      } else {
        reached.add(entry);
      }
    }
    for (int known = -1; known != reached.size() + secrets.size(); ) {
      known = reached.size() + secrets.size();
      for (Method method : new ArrayList<>(reached)) {
        Flow flow =
            new Flow(
                local -> secrets.contains(new Parameter(method, local)),
                (instruction, operands) -> visit(method, instruction, operands));
        new Analyzer<>(flow).analyze(method.owner().name, method.node());
      }
    }
  }

  /** Returns a line for each marked method that was met: its name, and then its callers. */
  List<String> exceptions() {
    return callersOfMarked.entrySet().stream()
        .map(entry -> (entry.getKey() + ": " + String.join(" ", entry.getValue())).strip())
        .toList();
  }

  private Set<String> callersOf(Method marked) {
    return callersOfMarked.computeIfAbsent(marked.toString(), name -> new TreeSet<>());
  }

  private boolean visit(
      Method method, AbstractInsnNode instruction, List<? extends Taint> operands) {
    int op = instruction.getOpcode();
    boolean secret = operands.stream().anyMatch(Taint::secret);
    if (instruction instanceof MethodInsnNode call) {
      return call(method, call.owner, call.name, call.desc, op == INVOKESTATIC, operands);
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      return dynamic(method, dynamic, operands);
    } else if (instruction instanceof FieldInsnNode access) {
      String field = program.field(access.owner, access.name);
      if (secret && (op == PUTFIELD || op == PUTSTATIC)) {
        secrets.add(field);
      }
      return secrets.contains(field);
    } else if ((op >= IALOAD && op <= SALOAD) || (op >= IASTORE && op <= SASTORE)) {
      leakIf(operands.get(1).secret(), method, "an array index");
      return op != AALOAD;
    } else if (op >= IRETURN && op <= ARETURN && secret) {
      secrets.add(method);
    }
    leakIf(
        secret && ((op >= IFEQ && op <= IF_ICMPLE) || op == TABLESWITCH || op == LOOKUPSWITCH),
        method,
        "a branch");
    leakIf(secret && op >= IDIV && op <= DREM, method, "a division");
    leakIf(
        secret && (op == NEWARRAY || op == ANEWARRAY || op == MULTIANEWARRAY),
        method,
        "an array's length");
    return secret;
  }

  /** A lambda's body is reached where it is made, and takes what it captures as arguments. */
  private boolean dynamic(
      Method method, InvokeDynamicInsnNode dynamic, List<? extends Taint> captured) {
    if (dynamic.bsmArgs.length > 1 && dynamic.bsmArgs[1] instanceof Handle body) {
      boolean isStatic = body.getTag() == H_INVOKESTATIC;
      boolean result =
          call(method, body.getOwner(), body.getName(), body.getDesc(), isStatic, captured);
      leakIf(result, method, "a lambda's result");
    } else {
      leakIf(captured.stream().anyMatch(Taint::secret), method, "a string");
    }
    return false;
  }

  private boolean call(
      Method caller,
      String owner,
      String name,
      String descriptor,
      boolean isStatic,
      List<? extends Taint> arguments) {
    // A vector may store itself, but only at a public offset.
    boolean secret =
        arguments.stream().skip(name.equals("intoArray") ? 1 : 0).anyMatch(Taint::secret);
    boolean carries = CARRIES_SECRETS.matcher(descriptor).matches();
    List<Method> targets = program.targets(owner, name, descriptor);
    if (targets.isEmpty()) {
      String jdk = owner + "." + name;
      boolean arithmetic =
          ARITHMETIC.matcher(jdk).matches() || ARITHMETIC.matcher(jdk + descriptor).matches();
      boolean moves = MOVES.matcher(jdk).matches();
      leakIf((secret && !arithmetic) || (carries && !moves), caller, jdk);
      return secret || (moves && (name.equals("isEqual") || name.equals("fromArray")));
    }
    boolean result = false;
    for (Method target : targets) {
      if (target.isMarked()) {
        callersOf(target).add(caller.toString());
      } else if (name.endsWith("Vartime")) {
        leakIf(secret || carries || !isStatic, caller, target.toString());
      } else {
        reached.add(target);
        int local = 0;
        for (Taint argument : arguments) {
          if (argument.secret()) {
            secrets.add(new Parameter(target, local));
          }
          local += argument.size();
        }
        result |= secrets.contains(target);
      }
    }
    return result;
  }

  private void leakIf(boolean leak, Method method, String sink) {
    if (leak) {
      leaks.add(method + ": a secret reaches " + sink);
    }
  }
}
