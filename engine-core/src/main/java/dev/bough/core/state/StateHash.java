package dev.bough.core.state;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** A 64-bit hash of simulation state that is the same on every JVM. Not cryptographic. */
public final class StateHash implements StateWriter {
  // Within these limits an object is hashed by following every path from it, which is fastest.
  private static final int DEEPEST = 64;
  private static final int MOST_OBJECTS = 4096;

  private final Function<Object, @Nullable Object> references;
  private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());
  private final @Nullable ObjLongConsumer<Object> links;
  private @Nullable GraphHash graph;
  private int objectsLeft;
  private long hash;

  /** Starts an empty hash. */
  public StateHash() {
    this(value -> value);
  }

  /** Starts an empty hash that writes, in place of each object, what a function gives for it. */
  public StateHash(Function<Object, @Nullable Object> references) {
    this(references, null);
  }

  /** Starts a hash that follows no reference, but hands each over with the hash up to there. */
  StateHash(
      Function<Object, @Nullable Object> references, @Nullable ObjLongConsumer<Object> links) {
    this.references = references;
    this.links = links;
  }

  /** Returns the hash of what was written so far. */
  public long value() {
    return hash;
  }

  @Override
  public void putLong(long value) {
    hash = mix(hash, value);
  }

  static long mix(long hash, long value) {
    long mixed = (hash + value + 1) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 32);
  }

  @Override
  public void putObject(@Nullable Object value) {
    Object standIn = value == null ? null : references.apply(value);
    putBoolean(standIn != null);
    if (standIn != null) {
      putContents(standIn);
    }
  }

  /** Writes an object itself, even one that would otherwise count as a reference. */
  public void putContents(Object value) {
    if (value instanceof Float || value instanceof Double) {
      putLong(Double.doubleToLongBits(((Number) value).doubleValue()));
    } else if (value instanceof Number number && !Containers.isJdkValue(value.getClass())) {
      putLong(number.longValue());
    } else if (value instanceof Enum<?> constant) {
      putString(constant.name());
    } else if (value instanceof CharSequence
        || value instanceof Boolean
        || value instanceof Character
        || Containers.isJdkValue(value.getClass())) {
      putString(value.toString());
    } else if (!(value instanceof ViewOnly) && !value.getClass().isHidden()) {
      if (links != null) {
        links.accept(value, hash);
      } else if (open.isEmpty()) {
        putOutermost(value);
      } else {
        follow(value);
      }
    }
  }

  private void putOutermost(Object value) {
    long before = hash;
    objectsLeft = MOST_OBJECTS;
    follow(value);
    if (objectsLeft < 0) {
      if (graph == null) {
        graph = new GraphHash(references);
      }
      hash = mix(before, graph.of(value));
    }
  }

  private void follow(Object value) {
    objectsLeft = open.size() == DEEPEST || objectsLeft < 0 ? -1 : objectsLeft - 1;
    if (objectsLeft >= 0 && open.add(value)) {
      putParts(value);
      open.remove(value);
    }
  }

  void putParts(Object value) {
    if (value instanceof Stateful stateful) {
      stateful.writeState(this);
    } else if (value.getClass().isArray()) {
      int length = Array.getLength(value);
      putInt(length);
      for (int i = 0; i < length; i++) {
        putObject(Array.get(value, i));
      }
    } else if (value instanceof Map<?, ?> map) {
      putUnordered(map.entrySet());
    } else if (value instanceof Map.Entry<?, ?> entry) {
      putObject(entry.getKey());
      putObject(entry.getValue());
    } else if (value instanceof Set<?> set) {
      putUnordered(set);
    } else if (value instanceof Collection<?> items) {
      putInt(items.size());
      items.forEach(this::putObject);
    } else {
      putFields(value);
    }
  }

  // A sum, because the order of a HashSet differs from run to run.
  private void putUnordered(Set<?> items) {
    long before = hash;
    long sum = 0;
    for (Object item : items) {
      hash = 0;
      putObject(item);
      sum += hash;
    }
    hash = before;
    putLong(sum);
  }

  @Override
  public void putFields(Object self) {
    putString(self.getClass().getName());
    for (Field field : StateFields.of(self.getClass())) {
      putObject(StateFields.get(field, self));
    }
  }

  @Override
  public void putString(String value) {
    putInt(value.length());
    for (int i = 0; i < value.length(); i++) {
      putInt(value.charAt(i));
    }
  }
}
