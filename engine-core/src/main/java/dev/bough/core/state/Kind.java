package dev.bough.core.state;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** How a {@link Tape} treats the objects of one class. Asking each object would cost far more. */
final class Kind {
  enum Way {
    /** It never changes, so a reference is enough. */
    CONSTANT,
    STATEFUL,
    CONTAINER,
    FIELDS
  }

  private static final ClassValue<Kind> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected Kind computeValue(Class<?> type) {
          return new Kind(type);
        }
      };

  private final Class<?> type;
  final Way way;

  /** The fields that can change, by what they hold, and the final ones that lead to objects. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Fields(Field[] floats, Field[] ints, Field[] others, Field[] fixed) {}

  private @Nullable Fields fields;

  private Kind(Class<?> type) {
    this.type = type;
    if (Constant.class.isAssignableFrom(type) || type.isHidden() || Containers.isValue(type)) {
      way = Way.CONSTANT;
    } else if (Stateful.class.isAssignableFrom(type)) {
      way = Way.STATEFUL;
      StateFields.requireReadable(type);
    } else if (Containers.addsState(type)) {
      throw new IllegalStateException(
          "The fields of a "
              + type.getName()
              + " cannot be kept, because it is a collection too. Have it hold one instead.");
    } else if (Containers.isContainer(type)) {
      way = Way.CONTAINER;
    } else {
      way = StateFields.of(type).stream().allMatch(Kind::neverChanges) ? Way.CONSTANT : Way.FIELDS;
    }
  }

  private static boolean neverChanges(Field field) {
    return Modifier.isFinal(field.getModifiers())
        && (field.getType().isPrimitive() || Containers.isPlainValue(field.getType()));
  }

  static Kind of(Class<?> type) {
    return BY_CLASS.get(type);
  }

  Fields fields() {
    if (fields == null) {
      fields =
          new Fields(
              select(false, held -> held == float.class),
              select(false, held -> held == int.class),
              select(false, held -> held != float.class && held != int.class),
              select(true, held -> !held.isPrimitive()));
    }
    return fields;
  }

  private Field[] select(boolean isFixed, Predicate<Class<?>> holds) {
    return StateFields.of(type).stream()
        .filter(field -> isFixed(field) == isFixed && holds.test(field.getType()))
        .toArray(Field[]::new);
  }

  /** A save is read into stateful systems in place, so even their final fields can change. */
  private boolean isFixed(Field field) {
    return Modifier.isFinal(field.getModifiers()) && (way != Way.STATEFUL || type.isRecord());
  }
}
