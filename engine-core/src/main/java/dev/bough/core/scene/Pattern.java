package dev.bough.core.scene;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which nodes belong in a list, and which of their components it holds.
 *
 * @param columns the types that the list holds
 * @param needed how many of the first columns a node must have; the rest are optional
 * @param exact whether subtypes are left out
 */
record Pattern(
    List<Class<?>> columns,
    int needed,
    List<Class<?>> with,
    List<Class<?>> without,
    boolean exact) {

  static Pattern exactly(Class<?> type) {
    return new Pattern(List.of(type), 1, List.of(), List.of(), true);
  }

  static Pattern of(Class<?>... types) {
    return new Pattern(List.of(types), types.length, List.of(), List.of(), false);
  }

  Pattern optional(Class<?> type) {
    return new Pattern(plus(columns, type), needed, with, without, exact);
  }

  Pattern andWith(Class<?> type) {
    return new Pattern(columns, needed, plus(with, type), without, exact);
  }

  Pattern andWithout(Class<?> type) {
    return new Pattern(columns, needed, with, plus(without, type), exact);
  }

  boolean mentions(Class<?> component) {
    return mentions(columns, component)
        || mentions(with, component)
        || mentions(without, component);
  }

  private boolean mentions(List<Class<?>> types, Class<?> component) {
    for (Class<?> type : types) {
      if (exact ? type == component : type.isAssignableFrom(component)) {
        return true;
      }
    }
    return false;
  }

  // Written out, because linking a record's own slows every launch.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pattern that
        && columns.equals(that.columns)
        && needed == that.needed
        && with.equals(that.with)
        && without.equals(that.without)
        && exact == that.exact;
  }

  @Override
  public int hashCode() {
    return (columns.hashCode() * 31 + with.hashCode()) * 31 + without.hashCode();
  }

  private static List<Class<?>> plus(List<Class<?>> types, Class<?> type) {
    return Stream.<Class<?>>concat(types.stream(), Stream.of(type)).toList();
  }
}
