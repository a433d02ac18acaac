package dev.bough.benchmarks.entities;

import java.util.ArrayList;
import java.util.List;

/**
 * The component of the eight other systems, which has a subclass for each. They do little work, but
 * an engine's shared loops see nine kinds of system, as they would in a game.
 */
public abstract class Timer extends com.artemis.Component
    implements com.badlogic.ashley.core.Component {
  private static final int PER_KIND = 100;

  float elapsed;

  static List<Timer> ofEveryKind() {
    List<Timer> timers = new ArrayList<>();
    for (int i = 0; i < PER_KIND; i++) {
      timers.addAll(
          List.of(new A(), new B(), new C(), new D(), new E(), new F(), new G(), new H()));
    }
    return timers;
  }

  public static final class A extends Timer {}

  public static final class B extends Timer {}

  public static final class C extends Timer {}

  public static final class D extends Timer {}

  public static final class E extends Timer {}

  public static final class F extends Timer {}

  public static final class G extends Timer {}

  public static final class H extends Timer {}
}
