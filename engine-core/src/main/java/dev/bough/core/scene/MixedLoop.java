package dev.bough.core.scene;

import dev.bough.core.internal.ClassCopies;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The inner loop of an {@link Itinerary}, of which each system and set of classes has its own. */
abstract class MixedLoop {
  private static final ClassCopies<MixedLoop> COPIES =
      new ClassCopies<>(MethodHandles.lookup(), MixedLoop.class, MixedLoopTemplate.class);

  private static final ClassValue<Map<List<Class<?>>, MixedLoop>> BY_SYSTEM =
      new ClassValue<>() {
        @Override
        protected Map<List<Class<?>>, MixedLoop> computeValue(Class<?> system) {
          return new ConcurrentHashMap<>();
        }
      };

  static MixedLoop of(Class<?> system, Lane[] lanes) {
    List<Class<?>> classes =
        Arrays.stream(lanes).<Class<?>>map(lane -> lane.type.javaClass).toList();
    return BY_SYSTEM.get(system).computeIfAbsent(classes, unused -> COPIES.copy(system));
  }

  /** Has the component at each stop in a range accept the system. */
  abstract void visit(SceneSystem system, Itinerary itinerary, int from, int to);
}
