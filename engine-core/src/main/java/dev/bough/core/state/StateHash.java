package dev.bough.core.state;

import dev.bough.core.internal.ClassCache;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** A 64-bit hash of simulation state that is the same on every JVM. Not cryptographic. */
public final class StateHash implements StateWriter {
  // Within these limits an object is hashed by following every path from it, which is fastest.
  private static final int DEEPEST = 64;
  private static final int MOST_OBJECTS = 4096;

  // Numbers that no game is likely to hold.
  private static final long NULL = 0xB5297A4D3F84D5B5L;
  private static final long SKIPPED = 0x68E31DA4C2B2AE35L;
  private static final long TEXT = 0x1B56C4E9D3A2646CL;

  private final BiPredicate<Object, StateHash> references;
  private final ClassCache<HashedClass> classes;
  private final List<Object> open = new ArrayList<>();
  private final Consumer<@Nullable Object> putItem = this::putObject;
  private final @Nullable ObjLongConsumer<Object> links;
  private @Nullable GraphHash graph;
  private int objectsLeft;
  private long hash;

  /** Starts an empty hash. */
  public StateHash() {
    this((value, hash) -> false);
  }

  /**
   * Starts an empty hash that offers each object to a function first. That may write something in
   * the object's place, and returns whether it did.
   *
   * @hidden
   */
  public StateHash(BiPredicate<Object, StateHash> references) {
    this.references = references;
    classes = new ClassCache<>(HashedClass::of);
    links = null;
  }

  /** Starts a hash that follows no reference, but hands each over with the hash up to there. */
  StateHash(StateHash model, ObjLongConsumer<Object> links) {
    references = model.references;
    classes = model.classes;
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

  static long mix(long hash, String text) {
    long mixed = mix(hash, TEXT + text.length());
    for (int start = 0; start < text.length(); start += 4) {
      long units = 0;
      for (int i = start; i < Math.min(start + 4, text.length()); i++) {
        units = units << Character.SIZE | text.charAt(i);
      }
      mixed = mix(mixed, units);
    }
    return mixed;
  }

  @Override
  public void putString(String value) {
    hash = mix(hash, value);
  }

  @Override
  public void putInts(int[] values, int count) {
    for (int i = 0; i < count; i += 2) {
      putPair(values[i], i + 1 < count ? values[i + 1] : 0);
    }
  }

  @Override
  public void putFloats(float[] values, int count) {
    for (int i = 0; i < count; i += 2) {
      putPair(
          Float.floatToIntBits(values[i]), i + 1 < count ? Float.floatToIntBits(values[i + 1]) : 0);
    }
  }

  private void putPair(int first, int second) {
    putLong((long) second << 32 | Integer.toUnsignedLong(first));
  }

  @Override
  public void putObject(@Nullable Object value) {
    if (value == null) {
      putLong(NULL);
    } else if (value instanceof String text) {
      putString(text);
    } else if (!references.test(value, this)) {
      putContents(value);
    }
  }

  /**
   * Writes which class an object has.
   *
   * @hidden
   */
  public void putClassOf(Object value) {
    putLong(classes.of(value).name);
  }

  /** Writes an object itself, even one that would otherwise count as a reference. */
  public void putContents(Object value) {
    HashedClass type = classes.of(value);
    switch (type.digest) {
      case FRACTION -> putDouble(((Number) value).doubleValue());
      case WHOLE -> putLong(((Number) value).longValue());
      case NAME -> putString(((Enum<?>) value).name());
      case TEXT -> putString(value.toString());
      case NOTHING -> putLong(SKIPPED);
      default -> {
        if (links != null) {
          links.accept(value, hash);
          putLong(SKIPPED);
        } else if (open.isEmpty()) {
          putOutermost(value, type);
        } else {
          follow(value, type);
        }
      }
    }
  }

  private void putDouble(double value) {
    putLong(Double.doubleToLongBits(value));
  }

  private void putOutermost(Object value, HashedClass type) {
    long before = hash;
    objectsLeft = MOST_OBJECTS;
    follow(value, type);
    if (objectsLeft < 0) {
      if (graph == null) {
        graph = new GraphHash(this);
      }
      hash = mix(before, graph.of(value));
    }
  }

  private void follow(Object value, HashedClass type) {
    objectsLeft = open.size() == DEEPEST || objectsLeft < 0 ? -1 : objectsLeft - 1;
    if (objectsLeft < 0) {
      return;
    }
    for (int i = 0; i < open.size(); i++) {
      if (open.get(i) == value) {
        putLong(SKIPPED + i);
        return;
      }
    }
    open.add(value);
    putParts(value, type);
    open.remove(open.size() - 1);
  }

  void putParts(Object value) {
    putParts(value, classes.of(value));
  }

  private void putParts(Object value, HashedClass type) {
    switch (type.digest) {
      case STATEFUL -> {
        putLong(type.name);
        ((Stateful) value).writeState(this);
      }
      case ARRAY -> putElements(value);
      case MAP -> putUnordered(((Map<?, ?>) value).entrySet());
      case ENTRY -> {
        putObject(((Map.Entry<?, ?>) value).getKey());
        putObject(((Map.Entry<?, ?>) value).getValue());
      }
      case SET -> putUnordered((Set<?>) value);
      case SEQUENCE -> {
        Collection<?> items = (Collection<?>) value;
        putInt(items.size());
        items.forEach(putItem);
      }
      default -> {
        putLong(type.name);
        putFields(value, type.fields());
      }
    }
  }

  private void putElements(Object array) {
    int length = Array.getLength(array);
    putInt(length);
    if (array instanceof int[] wholes) {
      putInts(wholes, length);
    } else if (array instanceof float[] fractions) {
      putFloats(fractions, length);
    } else if (array instanceof byte[] bytes) {
      for (byte value : bytes) {
        putInt(value);
      }
    } else {
      for (int i = 0; i < length; i++) {
        putObject(array instanceof Object[] items ? items[i] : Array.get(array, i));
      }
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
    putFields(self, classes.of(self).fields());
  }

  private void putFields(Object self, Field[] fields) {
    try {
      for (Field field : fields) {
        Class<?> held = field.getType();
        if (held == float.class) {
          putFloat(field.getFloat(self));
        } else if (held == int.class) {
          putInt(field.getInt(self));
        } else if (!held.isPrimitive()) {
          putObject(field.get(self));
        } else if (held == boolean.class) {
          putBoolean(field.getBoolean(self));
        } else if (held == double.class) {
          putDouble(field.getDouble(self));
        } else {
          putLong(field.getLong(self));
        }
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + self.getClass(), e);
    }
  }
}
