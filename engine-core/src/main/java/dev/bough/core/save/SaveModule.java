package dev.bough.core.save;

/**
 * Registers the types of a library with every {@link Saves}. It is found through {@link
 * java.util.ServiceLoader}, which is how the engine's own modules register theirs.
 */
public interface SaveModule {
  /** Registers types, under names that start with the library's own. */
  void register(Saves saves);
}
