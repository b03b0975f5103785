package dev.trefoil.system.secrets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The classes under a folder, and which of their methods a call can reach. */
final class Program {
  record Method(ClassNode owner, MethodNode node) {
    boolean isMarked() {
      return node.invisibleAnnotations != null
          && node.invisibleAnnotations.stream().anyMatch(a -> a.desc.endsWith("/Reveals;"));
    }

    @Override
    public String toString() {
      return simple(owner.name) + "." + node.name;
    }
  }

  private final Map<String, ClassNode> classes = new HashMap<>();
  private final Map<String, List<Method>> targets = new HashMap<>();

  Program(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(f -> f.toString().endsWith(".class")).toList()) {
        ClassNode type = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_DEBUG);
        classes.put(type.name, type);
      }
    }
  }

  /** Leaves out the classes whose simple name matches. */
  Program without(String regex) {
    classes.keySet().removeIf(name -> simple(name).matches(regex));
    return this;
  }

  private static String simple(String className) {
    return className.substring(className.lastIndexOf('/') + 1);
  }

  /** Returns the methods that call one whose "Class.method" matches. */
  List<Method> callersOf(String regex) {
    Pattern callee = Pattern.compile(regex);
    return named(".*").stream()
        .filter(
            method ->
                Arrays.stream(method.node.instructions.toArray())
                    .anyMatch(
                        step ->
                            step instanceof MethodInsnNode call
                                && callee.matcher(simple(call.owner) + "." + call.name).matches()))
        .toList();
  }

  /** Returns the methods whose "Class.method" matches. */
  List<Method> named(String regex) {
    return classes.values().stream()
        .flatMap(type -> type.methods.stream().map(node -> new Method(type, node)))
        .filter(method -> method.toString().matches(regex))
        .toList();
  }

  /** Returns the inherited method and every override; none if the method is the JDK's. */
  List<Method> targets(String owner, String name, String descriptor) {
    return targets.computeIfAbsent(
        owner + name + descriptor,
        unused -> {
          List<Method> found = new ArrayList<>();
          for (ClassNode type :
              classes.containsKey(owner) ? classes.values() : List.<ClassNode>of()) {
            boolean related = isA(type.name, owner) || isA(owner, type.name);
            if (name.equals("<init>") ? type.name.equals(owner) : related) {
              type.methods.stream()
                  .filter(node -> node.name.equals(name) && node.desc.equals(descriptor))
                  .forEach(node -> found.add(new Method(type, node)));
            }
          }
          return found;
        });
  }

  private boolean isA(String name, String ancestor) {
    ClassNode type = classes.get(name);
    return name.equals(ancestor)
        || (type != null
            && ((type.superName != null && isA(type.superName, ancestor))
                || type.interfaces.stream().anyMatch(parent -> isA(parent, ancestor))));
  }

  /** Names a field by the class that declares it. */
  String field(String owner, String name) {
    ClassNode type = classes.get(owner);
    return type == null || type.fields.stream().anyMatch(field -> field.name.equals(name))
        ? owner + "." + name
        : field(type.superName, name);
  }
}
