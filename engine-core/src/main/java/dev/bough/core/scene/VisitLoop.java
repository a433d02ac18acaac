package dev.bough.core.scene;

import dev.bough.core.internal.ClassCopies;
import dev.bough.core.internal.Rows;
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

  /** The same for a list with many holes, which it skips by their bits. */
  abstract void visitFilled(SceneSystem system, Rows rows, int from, int to);

  /** The same for a range of picked rows. The lane is told where an exception ended it. */
  abstract void visitPicked(
      SceneSystem system, @Nullable Object[] components, int[] picks, int from, int to, Lane lane);
}
