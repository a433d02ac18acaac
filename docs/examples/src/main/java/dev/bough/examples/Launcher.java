package dev.bough.examples;

import static java.util.stream.Collectors.toMap;

import io.github.classgraph.ClassGraph;
import io.github.classgraph.ClassInfo;
import io.github.classgraph.ScanResult;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;

/** Runs the example that the first argument names, and passes it the other arguments. */
public final class Launcher {
  private Launcher() {}

  /** Exits with 1 when the example fails, and with 2 when there is none of that name. */
  public static void main(String[] args) throws ReflectiveOperationException {
    SortedMap<String, String> examples = findExamples();
    if (args.length == 0 || args[0].equals("--help")) {
      System.out.print(usage(examples));
      return;
    }
    String className = examples.get(args[0]);
    if (className == null) {
      System.err.println("There is no example named \"" + args[0] + "\".");
      System.err.print(usage(examples));
      System.exit(2);
    }
    try {
      Object rest = Arrays.copyOfRange(args, 1, args.length);
      Class.forName(className).getMethod("main", String[].class).invoke(null, rest);
    } catch (InvocationTargetException failure) {
      System.err.println(args[0] + ": " + describe(failure.getTargetException()));
      System.exit(1);
    }
  }

  /** The class name of each example, by the name that runs it. */
  private static SortedMap<String, String> findExamples() {
    ClassGraph classes = new ClassGraph().acceptPackages(Launcher.class.getPackageName());
    try (ScanResult scan = classes.enableMethodInfo().scan()) {
      return new TreeMap<>(
          scan.getAllClasses().stream()
              .filter(type -> type.hasDeclaredMethod("main"))
              .filter(type -> !type.getName().equals(Launcher.class.getName()))
              .collect(toMap(type -> kebabCase(type.getSimpleName()), ClassInfo::getName)));
    }
  }

  static String kebabCase(String className) {
    return className
        .replaceAll("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "-")
        .toLowerCase(Locale.ROOT);
  }

  private static String usage(SortedMap<String, String> examples) {
    return "Usage: java -jar examples.jar NAME [ARGUMENT...]\n\nExamples:\n"
        + String.join("\n", examples.keySet()).indent(2);
  }

  /**
   * One line. The JDK's file errors give only a path as their message, so those keep their type.
   */
  static String describe(Throwable failure) {
    String message = failure.getMessage();
    String text = message == null || failure instanceof IOException ? failure.toString() : message;
    return text.replaceAll("\\s*\\R\\s*", " ");
  }
}
