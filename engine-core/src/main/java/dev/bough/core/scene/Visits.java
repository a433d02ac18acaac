package dev.bough.core.scene;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The component types that a class of system visits, read from its {@code apply2} methods. */
final class Visits {
  private static final ClassValue<Visits> BY_SYSTEM =
      new ClassValue<>() {
        @Override
        protected Visits computeValue(Class<?> system) {
          return new Visits(system);
        }
      };

  private final List<Class<?>> targets = new ArrayList<>();

  private Visits(Class<?> system) {
    for (Method method : system.getMethods()) {
      if (method.getName().startsWith("apply2") && method.getParameterCount() > 0) {
        Class<?> target = method.getParameterTypes()[0];
        if (!method.isBridge() || SceneComponent.class.isAssignableFrom(target)) {
          checkReachable(system, method, target);
          targets.add(target);
        }
      }
    }
  }

  /** Reports a system's {@code apply2} method that nothing could call. */
  static void check(SceneSystem system) {
    var unused = BY_SYSTEM.get(system.getClass());
  }

  /** Returns what a system visits, which must be something. */
  static Visits of(SceneSystem system) {
    Visits visits = BY_SYSTEM.get(system.getClass());
    if (visits.targets.isEmpty()) {
      throw new IllegalArgumentException(
          system
              + " visits nothing: it has no public apply2 method. Implement a component's Visitor"
              + " interface, such as Transform.Visitor, or override update().");
    }
    return visits;
  }

  boolean includes(Class<?> component) {
    return SceneComponent.class.isAssignableFrom(component) && includesAny(component);
  }

  boolean includesTables() {
    return targets.stream().anyMatch(Columns.class::isAssignableFrom);
  }

  private boolean includesAny(Class<?> component) {
    return targets.stream().anyMatch(target -> target.isAssignableFrom(component));
  }

  private static void checkReachable(Class<?> system, Method handler, Class<?> target) {
    String never = Names.of(system) + "." + handler.getName() + " would never be called: ";
    if (!target.isInterface()
        && !SceneComponent.class.isAssignableFrom(target)
        && !Columns.class.isAssignableFrom(target)) {
      throw new IllegalArgumentException(
          never + Names.of(target) + " is no SceneComponent. Extend that, or use scene.query.");
    }
    for (Class<?> visitor : target.getDeclaredClasses()) {
      if (visitor.isInterface()
          && !visitor.isAssignableFrom(system)
          && Arrays.stream(visitor.getMethods())
              .anyMatch(method -> method.getName().equals(handler.getName()))) {
        throw new IllegalArgumentException(
            never + "add \"implements " + Names.of(target) + "." + Names.of(visitor) + "\".");
      }
    }
    if (!Modifier.isAbstract(target.getModifiers()) && !overridesAccept(target)) {
      throw new IllegalArgumentException(
          never + Names.of(target) + " must override accept(SceneSystem) to call its visitor.");
    }
  }

  private static boolean overridesAccept(Class<?> component) {
    return Arrays.stream(component.getMethods())
        .anyMatch(
            m ->
                m.getName().equals("accept")
                    && m.getDeclaringClass() != SceneComponent.class
                    && m.getDeclaringClass() != Columns.class);
  }
}
