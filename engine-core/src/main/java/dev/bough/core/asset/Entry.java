package dev.bough.core.asset;

import dev.bough.core.asset.AssetLoader.Prepared;
import dev.bough.core.internal.Failures;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One asset in the cache. It is read on any thread, waits for what it needs, and is installed on
 * the game's thread; or it fails at one of those steps.
 */
final class Entry<T> {
  /** What identifies an asset. */
  record Key(Class<?> type, AssetFile file) {}

  final Key key;
  int holders;

  private final Assets cache;
  private final AssetLoader<T> loader;

  /** Keys come from the reading thread, and entries from the game's once the read is done. */
  private final Map<Key, @Nullable Entry<?>> named = new LinkedHashMap<>();

  private final List<Entry<?>> needs = new ArrayList<>();
  private @Nullable FutureTask<Prepared<T>> reading;
  private @Nullable Prepared<T> prepared;
  private @Nullable T value;
  private @Nullable AssetException failure;

  Entry(Assets cache, Key key, AssetLoader<T> loader) {
    this.cache = cache;
    this.key = key;
    this.loader = loader;
  }

  /** Returns the slow step, for a background thread to run. */
  Runnable read() {
    reading = new FutureTask<>(() -> loader.read(key.file(), this::name));
    return reading;
  }

  boolean isLoaded() {
    return value != null;
  }

  /** Returns whether nothing remains to be done, for good or ill. */
  boolean isSettled() {
    return reading == null && prepared == null;
  }

  @Nullable AssetException failure() {
    return failure;
  }

  T value() {
    if (failure != null) {
      throw failure;
    }
    return Objects.requireNonNull(value, "This asset has been freed.");
  }

  /** Returns a share that never falls: reading and installing each count as much as one need. */
  float progress() {
    if (prepared == null) {
      return isSettled() ? 1 : 0;
    }
    return (1f + settledNeeds()) / (2 + needs.size());
  }

  /** Takes whichever steps need no waiting. */
  void step() {
    if (reading != null && reading.isDone()) {
      collect(reading);
    }
    if (prepared != null && settledNeeds() == needs.size()) {
      install(prepared);
    }
  }

  /** Takes all remaining steps. A read that no thread has begun is done on this one. */
  void finish() {
    if (reading != null) {
      reading.run();
      collect(reading);
    }
    if (prepared != null) {
      needs.forEach(Entry::finish);
      install(prepared);
    }
  }

  void free(Failures failures) {
    if (reading != null) {
      reading.cancel(false);
    }
    T loaded = value;
    reading = null;
    prepared = null;
    value = null;
    if (loaded != null) {
      failures.run(() -> loader.free(loaded));
    }
    needs.forEach(need -> cache.release(need, failures));
    needs.clear();
  }

  @Override
  public String toString() {
    return key.file().toString();
  }

  private <U> Supplier<U> name(Class<U> type, AssetFile file) {
    Key needed = new Key(type, file);
    named.put(needed, null);
    return () -> {
      Entry<?> entry = named.get(needed);
      if (entry == null) {
        throw new IllegalStateException(
            file + " is not loaded yet. Use it in install, not in read.");
      }
      return type.cast(entry.value());
    };
  }

  private void collect(FutureTask<Prepared<T>> task) {
    try {
      prepared = Objects.requireNonNull(task.get(), "the loader's read returned null");
      reading = null;
      for (Map.Entry<Key, @Nullable Entry<?>> each : named.entrySet()) {
        Entry<?> need = cache.acquire(each.getKey());
        if (need.reaches(this, new HashSet<>())) {
          need.holders--;
          throw new AssetException(key.file(), "needs itself, by way of " + need + ".");
        }
        needs.add(need);
        each.setValue(need);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      fail(e);
    } catch (ExecutionException e) {
      fail(Objects.requireNonNullElse(e.getCause(), e));
    } catch (RuntimeException e) {
      fail(e);
    }
  }

  private void install(Prepared<T> ready) {
    for (Entry<?> need : needs) {
      if (need.failure != null) {
        fail(new AssetException(key.file(), "needs " + need.failure.getMessage(), need.failure));
        return;
      }
    }
    try {
      value = Objects.requireNonNull(ready.install(), "the loader's install returned null");
      prepared = null;
    } catch (RuntimeException e) {
      fail(e);
    }
  }

  private void fail(Throwable cause) {
    failure =
        cause instanceof AssetException known
            ? known
            : new AssetException(key.file(), "cannot be loaded (" + cause + ").", cause);
    cache.forget(this);
    Failures failures = new Failures();
    free(failures);
    failures.rethrow();
  }

  private boolean reaches(Entry<?> target, Set<Entry<?>> seen) {
    return equals(target)
        || (seen.add(this) && needs.stream().anyMatch(need -> need.reaches(target, seen)));
  }

  private int settledNeeds() {
    int settled = 0;
    for (int i = 0; i < needs.size(); i++) {
      settled += needs.get(i).isSettled() ? 1 : 0;
    }
    return settled;
  }
}
