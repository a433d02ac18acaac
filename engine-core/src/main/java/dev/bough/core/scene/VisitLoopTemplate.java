package dev.bough.core.scene;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * The code that {@link VisitLoop} copies. In a copy the system's class is a constant, and comparing
 * against it tells the JIT the exact type: every {@code instanceof} of the upcast then folds away,
 * and the {@code apply2} method is inlined.
 */
final class VisitLoopTemplate extends VisitLoop {
  private static final Class<?> SYSTEM = systemClass();

  @Override
  void visit(SceneSystem system, @Nullable Object[] components, int from, int to) {
    if (system.getClass() != SYSTEM) {
      throw new AssertionError();
    }
    for (int row = from; row < to; row++) {
      SceneComponent component = (SceneComponent) components[row];
      if (component != null) {
        try {
          component.accept(system);
        } catch (RuntimeException e) {
          throw SceneException.wrap(system, component.node(), e);
        }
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
      SceneComponent component = (SceneComponent) components[picks[pick]];
      if (component != null) {
        try {
          component.accept(system);
        } catch (RuntimeException e) {
          lane.stoppedBefore(pick + 1);
          throw SceneException.wrap(system, component.node(), e);
        } catch (Throwable e) {
          lane.stoppedBefore(pick + 1);
          throw e;
        }
      }
    }
  }

  private static Class<?> systemClass() {
    try {
      return MethodHandles.classData(
          MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, Class.class);
    } catch (IllegalAccessException e) {
      throw new LinkageError("A class cannot read its own data", e);
    }
  }
}
