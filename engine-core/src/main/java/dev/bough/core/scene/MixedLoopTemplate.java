package dev.bough.core.scene;

import dev.bough.core.internal.ClassCopies;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * The code that {@link MixedLoop} copies. The branches look alike, but each only ever sees one
 * class, so the JIT can inline its {@code accept} and fold the upcast as in {@link
 * VisitLoopTemplate}.
 */
final class MixedLoopTemplate extends MixedLoop {
  private static final Class<?> SYSTEM = ClassCopies.dataOf(MethodHandles.lookup(), Class.class);

  @Override
  void visit(SceneSystem system, Itinerary itinerary, int from, int to) {
    if (system.getClass() != SYSTEM) {
      throw new AssertionError();
    }
    short[] laneAt = itinerary.laneAt;
    int[] rowAt = itinerary.rowAt;
    @Nullable Object[][] columns = itinerary.columns;
    for (int stop = from; stop < to; stop++) {
      int lane = laneAt[stop];
      SceneComponent component = (SceneComponent) columns[lane][rowAt[stop]];
      if (component == null) {
        continue;
      }
      try {
        switch (lane) {
          case 0 -> component.accept(system);
          case 1 -> component.accept(system);
          case 2 -> component.accept(system);
          case 3 -> component.accept(system);
          case 4 -> component.accept(system);
          case 5 -> component.accept(system);
          case 6 -> component.accept(system);
          case 7 -> component.accept(system);
          case 8 -> component.accept(system);
          case 9 -> component.accept(system);
          case 10 -> component.accept(system);
          case 11 -> component.accept(system);
          default -> itinerary.lanes[lane].visit(system, rowAt[stop], rowAt[stop] + 1);
        }
      } catch (RuntimeException e) {
        throw SceneException.wrap(system, component.node(), e);
      }
    }
  }
}
