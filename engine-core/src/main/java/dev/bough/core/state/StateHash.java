package dev.bough.core.state;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A 64-bit hash of simulation state that is the same on every JVM. Not cryptographic. */
public final class StateHash implements StateWriter {
  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          return stateFields(type);
        }
      };

  private final UnaryOperator<Object> references;
  private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());
  private long hash;

  /** Starts an empty hash. */
  public StateHash() {
    this(UnaryOperator.identity());
  }

  /** Starts an empty hash that writes, in place of each object, what a function gives for it. */
  public StateHash(UnaryOperator<Object> references) {
    this.references = references;
  }

  /** Returns the hash of what was written so far. */
  public long value() {
    return hash;
  }

  @Override
  public void putLong(long value) {
    long mixed = (hash + value + 1) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    hash = mixed ^ (mixed >>> 32);
  }

  @Override
  public void putObject(@Nullable Object value) {
    putBoolean(value != null);
    if (value != null) {
      putContents(references.apply(value));
    }
  }

  /** Writes an object itself, even one that would otherwise count as a reference. */
  public void putContents(Object value) {
    if (value instanceof Float || value instanceof Double) {
      putLong(Double.doubleToLongBits(((Number) value).doubleValue()));
    } else if (value instanceof Number number) {
      putLong(number.longValue());
    } else if (value instanceof Enum<?> constant) {
      putString(constant.name());
    } else if (value instanceof CharSequence
        || value instanceof Boolean
        || value instanceof Character) {
      putString(value.toString());
    } else if (!(value instanceof ViewOnly) && !value.getClass().isHidden() && open.add(value)) {
      putParts(value);
      open.remove(value);
    }
  }

  private void putParts(Object value) {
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

  private void putFields(Object value) {
    putString(value.getClass().getName());
    for (Field field : FIELDS.get(value.getClass())) {
      try {
        putObject(field.get(value));
      } catch (IllegalAccessException e) {
        throw new IllegalStateException(
            "Cannot hash a "
                + value.getClass().getName()
                + ": its fields are closed. Make the field that holds it transient, or implement"
                + " Stateful on its owner.",
            e);
      }
    }
  }

  private static List<Field> stateFields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> level = type; level != null; level = level.getSuperclass()) {
      Arrays.stream(level.getDeclaredFields())
          .filter(f -> (f.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
          .filter(f -> !f.isSynthetic())
          .sorted(Comparator.comparing(Field::getName))
          .forEach(fields::add);
    }
    fields.forEach(Field::trySetAccessible);
    return List.copyOf(fields);
  }
}
