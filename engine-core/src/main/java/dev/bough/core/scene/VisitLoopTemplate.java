package dev.bough.core.scene;

import dev.bough.core.internal.ChangeBits;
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
  void visitChanged(
      SceneSystem system,
      @Nullable Object[] components,
      ChangeBits.Reader changes,
      int from,
      int to) {
    if (system.getClass() != SYSTEM) {
      throw new AssertionError();
    }
    long ahead = -1L << from;
    for (int word = from >>> 6; word << 6 < to; word++) {
      for (long marks = changes.word(word) & ahead;
          marks != 0;
          marks = changes.word(word) & ahead) {
        int row = (word << 6) + Long.numberOfTrailingZeros(marks);
        if (row >= to) {
          return;
        }
        changes.clear(row);
        ahead = -2L << row;
        SceneComponent component = (SceneComponent) components[row];
        if (component != null) {
          try {
            component.accept(system);
          } catch (RuntimeException e) {
            throw SceneException.wrap(system, component.node(), e);
          }
        }
      }
      ahead = -1L;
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
