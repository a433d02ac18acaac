package dev.bough.core.asset;

import dev.bough.core.internal.Failures;
import dev.bough.core.state.Constant;
import dev.bough.core.state.ViewOnly;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * A game's one cache of assets. Each file is loaded once, however many {@linkplain #scope scopes}
 * ask for it, and freed when the last of them closes. Use it on the game's thread only: it reads
 * files on threads of its own, which end when they are idle.
 */
public final class Assets implements AutoCloseable, Constant, ViewOnly {
  private static final long NANOS_PER_UPDATE = 4_000_000;

  private final Map<Class<?>, AssetLoader<?>> loaders = new LinkedHashMap<>();
  private final Map<Entry.Key, Entry<?>> entries = new HashMap<>();
  private final List<Entry<?>> pending = new ArrayList<>();
  private final List<AssetScope> scopes = new ArrayList<>();
  private final ThreadPoolExecutor readers;

  /** Makes an empty cache that knows no type of asset yet. */
  public Assets() {
    int threads = Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() - 1));
    readers =
        new ThreadPoolExecutor(
            threads, threads, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Assets::reader);
    readers.allowCoreThreadTimeOut(true);
  }

  /** Sets the loader of a type, for files that are not yet in the cache. */
  public <T> Assets register(Class<T> type, AssetLoader<T> loader) {
    loaders.put(type, loader);
    return this;
  }

  /** Opens a scope: one for the whole game, say, and one for each level. */
  public AssetScope scope() {
    if (readers.isShutdown()) {
      throw new IllegalStateException("These assets are closed. Make new ones.");
    }
    AssetScope scope = new AssetScope(this);
    scopes.add(scope);
    return scope;
  }

  /** Returns how many assets are loaded or loading, those that others need included. */
  public int size() {
    return entries.size();
  }

  /** Closes every scope. Do so before closing the screen. Closing twice is harmless. */
  @Override
  public void close() {
    Failures failures = new Failures();
    while (!scopes.isEmpty()) {
      failures.run(scopes.get(scopes.size() - 1)::close);
    }
    readers.shutdown();
    failures.rethrow();
  }

  Entry<?> acquire(Entry.Key key) {
    Entry<?> entry = entries.get(key);
    if (entry == null) {
      entry = new Entry<>(this, key, loaderOf(key));
      entries.put(key, entry);
      pending.add(entry);
      readers.execute(entry.read());
    }
    entry.holders++;
    return entry;
  }

  void release(Entry<?> entry, Failures failures) {
    if (--entry.holders == 0) {
      forget(entry);
      entry.free(failures);
    }
  }

  /** Has the next request for an entry's file load it afresh. */
  void forget(Entry<?> entry) {
    entries.remove(entry.key, entry);
  }

  /** Installs what has been read, for a few milliseconds at most beyond the first asset. */
  void update() {
    long start = System.nanoTime();
    for (int i = 0; i < pending.size(); i++) {
      Entry<?> entry = pending.get(i);
      entry.step();
      if (entry.isSettled() && System.nanoTime() - start > NANOS_PER_UPDATE) {
        break;
      }
    }
    pending.removeIf(Entry::isSettled);
  }

  void closed(AssetScope scope) {
    scopes.remove(scope);
    pending.removeIf(Entry::isSettled);
  }

  private AssetLoader<?> loaderOf(Entry.Key key) {
    AssetLoader<?> loader = loaders.get(key.type());
    if (loader == null) {
      throw new IllegalArgumentException(
          "Cannot load %s: %s has no loader. Add one with Assets.register; there are loaders for %s."
              .formatted(
                  key.file(),
                  key.type().getSimpleName(),
                  loaders.keySet().stream().map(Class::getSimpleName).toList()));
    }
    return loader;
  }

  private static Thread reader(Runnable work) {
    Thread thread = new Thread(work, "Bough assets");
    thread.setDaemon(true);
    return thread;
  }
}
