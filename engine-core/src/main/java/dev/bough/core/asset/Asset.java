package dev.bough.core.asset;

import dev.bough.core.state.Constant;
import dev.bough.core.state.ViewOnly;
import java.util.function.Supplier;

/** A scope's hold on an asset, which may still be loading. */
public final class Asset<T> implements Supplier<T>, Constant, ViewOnly {
  private final AssetScope scope;
  private final Class<T> type;
  private final Entry<?> entry;

  Asset(AssetScope scope, Class<T> type, Entry<?> entry) {
    this.scope = scope;
    this.type = type;
    this.entry = entry;
  }

  /**
   * Returns the asset, first finishing its load if need be.
   *
   * @throws AssetException if it failed to load
   * @throws IllegalStateException if its scope is closed
   */
  @Override
  public T get() {
    scope.requireOpen(entry);
    entry.finish();
    return type.cast(entry.value());
  }

  /** Returns whether {@link #get} would return at once. */
  public boolean isLoaded() {
    return scope.isOpen() && entry.isLoaded();
  }

  /** Returns its file. */
  public AssetFile file() {
    return entry.key.file();
  }

  @Override
  public String toString() {
    return entry.toString();
  }
}
