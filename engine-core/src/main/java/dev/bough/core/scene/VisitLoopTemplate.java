package dev.bough.core.scene;

import dev.bough.core.internal.ClassCopies;
import dev.bough.core.internal.Rows;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * The code that {@link VisitLoop} copies. In a copy the system's class is a constant, and comparing
 * against it tells the JIT the exact type: every {@code instanceof} of the upcast then folds away,
 * and the {@code apply2} method is inlined.
 */
final class VisitLoopTemplate extends VisitLoop {
  private static final Class<?> SYSTEM = ClassCopies.dataOf(MethodHandles.lookup(), Class.class);

  @Override
  void visit(SceneSystem system, @Nullable Object[] components, int from, int to) {
    if (system.getClass() != SYSTEM) {
      throw new AssertionError();
    }
    for (int row = from; row < to; row++) {
      visit(system, components[row]);
    }
  }

  @Override
  void visitFilled(SceneSystem system, Rows rows, int from, int to) {
    if (system.getClass() != SYSTEM) {
      throw new AssertionError();
    }
    @Nullable Object[] components = rows.column(0);
    for (int word = from >>> 6; word << 6 < to; word++) {
      for (long rest = rows.filledAmong(word, from, to); rest != 0; rest &= rest - 1) {
        visit(system, components[(word << 6) + Long.numberOfTrailingZeros(rest)]);
      }
    }
  }

  @Override
  void visitPicked(
      SceneSystem system, @Nullable Object[] components, int[] picks, int from, int to, Lane lane) {
    if (system.getClass() != SYSTEM) {
      throw new AssertionError();
    }
    for (int pick = from; pick < to; pick++) {
      try {
        visit(system, components[picks[pick]]);
      } catch (Throwable e) {
        lane.stoppedBefore(pick + 1);
        throw e;
      }
    }
  }

  private static void visit(SceneSystem system, @Nullable Object row) {
    SceneComponent component = (SceneComponent) row;
    if (component != null) {
      try {
        component.accept(system);
      } catch (RuntimeException e) {
        throw SceneException.wrap(system, component.node(), e);
      }
    }
  }
}
