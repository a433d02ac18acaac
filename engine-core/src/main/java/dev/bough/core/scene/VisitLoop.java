package dev.bough.core.scene;

import dev.bough.core.internal.ChangeBits;
import dev.bough.core.internal.ClassCopies;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The inner loop of a walk, of which each pair of system and component class has its own. */
abstract class VisitLoop {
  private static final ClassCopies<VisitLoop> COPIES =
      new ClassCopies<>(MethodHandles.lookup(), VisitLoop.class, VisitLoopTemplate.class);

  private static final ClassValue<Map<Class<?>, VisitLoop>> BY_SYSTEM =
      new ClassValue<>() {
        @Override
        protected Map<Class<?>, VisitLoop> computeValue(Class<?> system) {
          return new ConcurrentHashMap<>();
        }
      };

  static VisitLoop of(Class<?> system, Class<?> component) {
    return BY_SYSTEM.get(system).computeIfAbsent(component, unused -> COPIES.copy(system));
  }

  /** Has each component in a range accept the system. Nulls are holes. */
  abstract void visit(SceneSystem system, @Nullable Object[] components, int from, int to);

  /** The same for changed rows only, those that change ahead of the loop included. */
  abstract void visitChanged(
      SceneSystem system,
      @Nullable Object[] components,
      ChangeBits.Reader changes,
      int from,
      int to);
}
