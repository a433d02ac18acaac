package dev.bough.core.asset;

import java.util.function.Supplier;

/** Loads one type of asset, in two steps: the slow one on any thread, the last on the game's. */
@FunctionalInterface
public interface AssetLoader<T> {
  /**
   * Reads and decodes a file. This runs on any thread, beside other reads, so it must not touch a
   * scene or a device. Its result may be dropped unused, and so must hold only heap memory.
   *
   * @throws AssetException if the file is missing or damaged
   */
  Prepared<T> read(AssetFile file, Needs needs);

  /**
   * Frees what {@link Prepared#install} took, on the game's thread, before what the asset needs.
   */
  default void free(T asset) {}

  /** A file that has been read. */
  @FunctionalInterface
  interface Prepared<T> {
    /** Makes the asset, on the game's thread, once all that it needs is loaded. */
    T install();
  }

  /** Takes note of the other assets that a file refers to, as a map does to its images. */
  interface Needs {
    /**
     * Has an asset loaded before this one and kept for as long. Call this during {@link #read}, and
     * the supplier from {@link Prepared#install} on.
     */
    <U> Supplier<U> add(Class<U> type, AssetFile file);
  }
}
