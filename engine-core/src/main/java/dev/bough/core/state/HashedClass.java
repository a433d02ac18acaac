package dev.bough.core.state;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** What a {@link StateHash} works out once for each class. */
final class HashedClass {
  private static final ClassValue<HashedClass> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected HashedClass computeValue(Class<?> type) {
          return new HashedClass(type);
        }
      };

  final Digest digest;

  /** The hash of its name. */
  final long name;

  private final Class<?> type;
  private volatile Field @Nullable [] fields;

  private HashedClass(Class<?> type) {
    this.type = type;
    digest = Digest.of(type);
    name = StateHash.mix(0, type.getName());
  }

  static HashedClass of(Class<?> type) {
    return BY_CLASS.get(type);
  }

  /** Finds the fields only when asked, because those of many classes cannot be read. */
  Field[] fields() {
    Field[] found = fields;
    if (found == null) {
      found = StateFields.of(type).toArray(Field[]::new);
      fields = found;
    }
    return found;
  }
}
