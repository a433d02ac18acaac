package dev.bough.core.state;

import com.artemis.utils.IntBag;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The state of some objects and of all that they refer to, in memory. Playing it back writes the
 * old values into the same objects, so references to them stay good and nothing needs registering.
 */
public final class Tape {
  private final Predicate<Object> isKeptElsewhere;
  private final List<Object> objects = new ArrayList<>();
  private final IntBag starts = new IntBag();
  private final List<@Nullable Object> references = new ArrayList<>();
  private long[] numbers = new long[256];
  private int numberCount;

  private Tape(Predicate<Object> isKeptElsewhere) {
    this.isKeptElsewhere = isKeptElsewhere;
  }

  /**
   * Records some objects.
   *
   * @param isKeptElsewhere tells which of the objects that they refer to must not be followed
   */
  public static Tape of(List<?> roots, Predicate<Object> isKeptElsewhere) {
    Tape tape = new Tape(isKeptElsewhere);
    tape.objects.addAll(roots);
    Recorder recorder = tape.new Recorder();
    for (int i = 0; i < tape.objects.size(); i++) {
      recorder.record(tape.objects.get(i));
    }
    return tape;
  }

  /** Gives every object its recorded state. Keys go first, so that sets and maps hash them anew. */
  public void play() {
    Player player = new Player();
    for (int i = objects.size() - 1; i >= 0; i--) {
      player.number = starts.get(2 * i);
      player.reference = starts.get(2 * i + 1);
      player.play(objects.get(i));
    }
  }

  private final class Recorder implements StateWriter {
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    void record(Object object) {
      starts.add(numberCount);
      starts.add(references.size());
      if (object instanceof Stateful stateful) {
        StateFields.requireReadable(object.getClass());
        stateful.writeState(this);
      } else if (Containers.isContainer(object)) {
        Object contents = Containers.copyOf(object);
        references.add(contents);
        if (contents instanceof Object[] items) {
          for (Object item : items) {
            follow(item);
          }
        }
      } else {
        putFields(object);
      }
    }

    @Override
    public void putLong(long value) {
      if (numberCount == numbers.length) {
        numbers = Arrays.copyOf(numbers, 2 * numberCount);
      }
      numbers[numberCount++] = value;
    }

    @Override
    public void putInts(int[] values, int count) {
      references.add(Arrays.copyOf(values, count));
    }

    @Override
    public void putFloats(float[] values, int count) {
      references.add(Arrays.copyOf(values, count));
    }

    @Override
    public void putObject(@Nullable Object value) {
      references.add(value);
      follow(value);
    }

    @Override
    public void putFields(Object self) {
      List<Field> fields = StateFields.of(self.getClass());
      try {
        for (int i = 0; i < fields.size(); i++) {
          Field field = fields.get(i);
          Class<?> type = field.getType();
          if (Modifier.isFinal(field.getModifiers())) {
            follow(type.isPrimitive() ? null : field.get(self));
          } else if (type == float.class) {
            putFloat(field.getFloat(self));
          } else if (type == int.class) {
            putInt(field.getInt(self));
          } else {
            putObject(field.get(self));
          }
        }
      } catch (IllegalAccessException e) {
        throw new LinkageError("Cannot read " + self.getClass(), e);
      }
    }

    private void follow(@Nullable Object value) {
      if (value != null && !isConstant(value) && !isKeptElsewhere.test(value) && seen.add(value)) {
        objects.add(value);
      }
    }
  }

  private static boolean isConstant(Object value) {
    return value instanceof Constant
        || Containers.isPlainValue(value)
        || value.getClass().isHidden()
        || Containers.isJdkValue(value);
  }

  private final class Player implements StateReader {
    int number;
    int reference;

    void play(Object object) {
      if (object instanceof Stateful stateful) {
        stateful.readState(this);
      } else if (Containers.isContainer(object)) {
        Containers.refill(object, getObject(Object.class));
      } else {
        getFields(object);
      }
    }

    @Override
    public long getLong() {
      return numbers[number++];
    }

    @Override
    public void getInts(int[] values, int count) {
      System.arraycopy(getObject(int[].class), 0, values, 0, count);
    }

    @Override
    public void getFloats(float[] values, int count) {
      System.arraycopy(getObject(float[].class), 0, values, 0, count);
    }

    @Override
    public <T> @Nullable T findObject(Class<T> type) {
      return type.cast(references.get(reference++));
    }

    @Override
    public void getFields(Object self) {
      List<Field> fields = StateFields.of(self.getClass());
      try {
        for (int i = 0; i < fields.size(); i++) {
          Field field = fields.get(i);
          if (Modifier.isFinal(field.getModifiers())) {
            continue;
          }
          if (field.getType() == float.class) {
            field.setFloat(self, getFloat());
          } else if (field.getType() == int.class) {
            field.setInt(self, getInt());
          } else {
            field.set(self, findObject(Object.class));
          }
        }
      } catch (IllegalAccessException e) {
        throw new LinkageError("Cannot set " + self.getClass(), e);
      }
    }

    @Override
    public int version() {
      return Integer.MAX_VALUE;
    }
  }
}
