package dev.bough.core.state;

import com.artemis.utils.IntBag;
import java.lang.reflect.Field;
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
  private final List<Kind> kinds = new ArrayList<>();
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
      player.play(objects.get(i), kinds.get(i));
    }
  }

  private final class Recorder implements StateWriter {
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    void record(Object object) {
      starts.add(numberCount);
      starts.add(references.size());
      Kind kind = Kind.of(object);
      kinds.add(kind);
      switch (kind.way) {
        case STATEFUL -> ((Stateful) object).writeState(this);
        case CONTAINER -> putContents(Containers.copyOf(object));
        case FIELDS -> putFields(object, kind.fields());
        case CONSTANT -> {}
      }
    }

    private void putContents(Object contents) {
      references.add(contents);
      if (contents instanceof Object[] items) {
        for (Object item : items) {
          follow(item);
        }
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
      putFields(self, Kind.of(self).fields());
    }

    private void putFields(Object self, Kind.Fields fields) {
      try {
        for (Field field : fields.floats()) {
          putLong(Float.floatToRawIntBits(field.getFloat(self)));
        }
        for (Field field : fields.ints()) {
          putLong(field.getInt(self));
        }
        for (Field field : fields.others()) {
          putObject(field.get(self));
        }
        for (Field field : fields.fixed()) {
          follow(field.get(self));
        }
      } catch (IllegalAccessException e) {
        throw new LinkageError("Cannot read " + self.getClass(), e);
      }
    }

    private void follow(@Nullable Object value) {
      if (value != null
          && Kind.of(value).way != Kind.Way.CONSTANT
          && !isKeptElsewhere.test(value)
          && seen.add(value)) {
        objects.add(value);
      }
    }
  }

  private final class Player implements StateReader {
    int number;
    int reference;

    void play(Object object, Kind kind) {
      switch (kind.way) {
        case STATEFUL -> ((Stateful) object).readState(this);
        case CONTAINER -> Containers.refill(object, getObject(Object.class));
        case FIELDS -> getFields(object, kind.fields());
        case CONSTANT -> {}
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
      getFields(self, Kind.of(self).fields());
    }

    private void getFields(Object self, Kind.Fields fields) {
      try {
        for (Field field : fields.floats()) {
          field.setFloat(self, Float.intBitsToFloat((int) getLong()));
        }
        for (Field field : fields.ints()) {
          field.setInt(self, (int) getLong());
        }
        for (Field field : fields.others()) {
          field.set(self, references.get(reference++));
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
