package dev.bough.core.internal;

import java.util.IdentityHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What one thread knows of each class. A look-up is quicker than a {@code ClassValue}'s, and than a
 * test for an interface that fails.
 */
public final class ClassCache<T> {
  private static final int RECENT = 128;

  private record Entry<T>(Class<?> type, T value) {}

  private final IdentityHashMap<Class<?>, Entry<T>> known = new IdentityHashMap<>();
  private final Function<Class<?>, T> source;

  /** By the low bits of a class's hash, the one that was last learned. */
  @SuppressWarnings({"unchecked", "rawtypes"}) // Java has no arrays of a generic type.
  private final @Nullable Entry<T>[] recent = new Entry[RECENT];

  /** Makes a cache that asks a function about each class once. */
  public ClassCache(Function<Class<?>, T> source) {
    this.source = source;
  }

  /** Returns what the function gives for the class of an object. */
  public T of(Object object) {
    return get(object.getClass());
  }

  /** Returns what the function gives for a class. */
  public T get(Class<?> type) {
    Entry<T> entry = recent[System.identityHashCode(type) & (RECENT - 1)];
    return entry != null && entry.type == type ? entry.value : recall(type);
  }

  private T recall(Class<?> type) {
    Entry<T> entry = known.get(type);
    if (entry == null) {
      entry = new Entry<>(type, source.apply(type));
      known.put(type, entry);
      recent[System.identityHashCode(type) & (RECENT - 1)] = entry;
    }
    return entry.value;
  }
}
