package dev.bough.core.state;

import com.artemis.utils.IntBag;
import dev.bough.core.internal.ClassCache;
import dev.bough.core.internal.Failures;
import dev.bough.core.internal.IdentityList;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The state of some objects and of all that they refer to, in memory. Playing it back writes the
 * old values into the same objects, so references to them stay good and nothing needs registering.
 *
 * @hidden
 */
public final class Tape {
  /**
   * Long arrays are kept in pieces. G1 starts a marking cycle for those of half a region or more.
   */
  private static final int PIECE = 16_384;

  /** Among the numbers, it stands before the halves of one that takes two ints. */
  private static final int WIDE = Integer.MIN_VALUE + 1;

  private final Predicate<Object> isKeptElsewhere;
  private final List<Object> objects;
  private final List<Kind> kinds;
  private final IntBag starts;
  private final List<@Nullable Object> references;
  private final IntBag numbers;

  /** Which objects are sets, maps or queues that place their keys by the keys' own state. */
  private final IntBag keyed = new IntBag(4);

  /**
   * What the latest tape was like. The next is much alike, so it starts at that size and shares the
   * pieces that have not changed.
   */
  public static final class Latest {
    private int followed;
    private int references;
    private int numbers;
    private List<Object> pieces = List.of();

    /** Starts from nothing. */
    public Latest() {}

    private static int roomFor(int count) {
      return count + count / 32 + 16;
    }
  }

  private Tape(Predicate<Object> isKeptElsewhere, Latest latest, List<Object> objects) {
    int room = Latest.roomFor(objects.size() + latest.followed);
    this.isKeptElsewhere = isKeptElsewhere;
    this.objects = objects;
    kinds = new ArrayList<>(room);
    starts = new IntBag(2 * room);
    references = new ArrayList<>(Latest.roomFor(latest.references));
    numbers = new IntBag(Latest.roomFor(Math.max(latest.numbers, room)));
  }

  /** The objects that are to be recorded, each with all that it refers to. */
  public static final class Draft {
    private final Predicate<Object> isKeptElsewhere;
    private final Latest latest;
    private final IdentityList found;

    /**
     * Starts with no object.
     *
     * @param expected about how many will be added
     * @param isKeptElsewhere tells which of the objects that they refer to must not be followed
     * @param latest what the tape before was like; it is given what this one is like
     */
    public Draft(int expected, Predicate<Object> isKeptElsewhere, Latest latest) {
      this.isKeptElsewhere = isKeptElsewhere;
      this.latest = latest;
      found = new IdentityList(Latest.roomFor(expected + latest.followed), latest.followed);
    }

    /** Adds an object. */
    public void add(Object root) {
      found.append(root);
    }

    /** Records the objects as they are now. Call it once. */
    public Tape record() {
      int roots = found.objects().size();
      Tape tape = new Tape(isKeptElsewhere, latest, found.objects());
      Recorder recorder = tape.new Recorder(found, latest.pieces);
      for (int i = 0; i < tape.objects.size(); i++) {
        recorder.record(i);
      }
      latest.followed = tape.objects.size() - roots;
      latest.references = tape.references.size();
      latest.numbers = tape.numbers.size();
      latest.pieces = recorder.pieces;
      return tape;
    }
  }

  /**
   * Gives every object its recorded state, those that were found last first. An object that throws
   * keeps no other from getting its state back.
   */
  public void play() {
    Failures failures = new Failures();
    Player player = new Player();
    // A key that something else refers to as well may get its state after its set does. So a set is
    // played twice, and may fail the first time.
    Failures forgiven = new Failures();
    for (int i = objects.size() - 1, next = keyed.size() - 1; i >= 0; i--) {
      boolean isKeyed = next >= 0 && keyed.get(next) == i;
      next -= isKeyed ? 1 : 0;
      play(i, player, isKeyed ? forgiven : failures);
    }
    for (int i = keyed.size() - 1; i >= 0; i--) {
      play(keyed.get(i), player, failures);
    }
    failures.rethrow();
  }

  private void play(int index, Player player, Failures failures) {
    player.number = starts.get(2 * index);
    player.reference = starts.get(2 * index + 1);
    try {
      player.play(objects.get(index), kinds.get(index));
    } catch (Exception e) {
      String type = objects.get(index).getClass().getName();
      failures.add(
          new IllegalStateException("A " + type + " did not take its state back: " + e, e));
    } catch (Error e) {
      failures.add(e);
    }
  }

  private final class Recorder implements StateWriter {
    private final IdentityList found;
    private final ClassCache<Kind> byClass = new ClassCache<>(Kind::of);
    private final List<Object> earlierPieces;
    private final List<Object> pieces = new ArrayList<>();

    Recorder(IdentityList found, List<Object> earlierPieces) {
      this.earlierPieces = earlierPieces;
      this.found = found;
    }

    void record(int index) {
      Object object = objects.get(index);
      starts.add(numbers.size());
      starts.add(references.size());
      Kind kind = byClass.of(object);
      kinds.add(kind);
      switch (kind.way) {
        case STATEFUL -> ((Stateful) object).writeState(this);
        case CONTAINER -> putContents(object, index);
        case FIELDS -> putFields(object, kind.fields());
        case CONSTANT -> {}
      }
    }

    private void putContents(Object container, int index) {
      Object contents = Containers.copyOf(container);
      references.add(contents);
      if (contents instanceof Object[] items) {
        for (Object item : items) {
          follow(item);
        }
        if (Containers.placesByState(container, items)) {
          keyed.add(index);
        }
      }
    }

    @Override
    public void putLong(long value) {
      if ((int) value != value || value == WIDE) {
        numbers.add(WIDE);
        numbers.add((int) (value >>> 32));
      }
      numbers.add((int) value);
    }

    @Override
    public void putInts(int[] values, int count) {
      for (int at = 0; at < count; at += PIECE) {
        int end = Math.min(count, at + PIECE);
        putPiece(
            earlierPiece() instanceof int[] piece
                    && Arrays.equals(piece, 0, piece.length, values, at, end)
                ? piece
                : Arrays.copyOfRange(values, at, end));
      }
    }

    @Override
    public void putFloats(float[] values, int count) {
      for (int at = 0; at < count; at += PIECE) {
        int end = Math.min(count, at + PIECE);
        putPiece(
            earlierPiece() instanceof float[] piece
                    && Arrays.equals(piece, 0, piece.length, values, at, end)
                ? piece
                : Arrays.copyOfRange(values, at, end));
      }
    }

    private @Nullable Object earlierPiece() {
      return pieces.size() < earlierPieces.size() ? earlierPieces.get(pieces.size()) : null;
    }

    private void putPiece(Object piece) {
      pieces.add(piece);
      references.add(piece);
    }

    @Override
    public void putObject(@Nullable Object value) {
      references.add(value);
      follow(value);
    }

    @Override
    public void putFields(Object self) {
      putFields(self, byClass.of(self).fields());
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
      if (value == null
          || value instanceof String
          || value instanceof Enum
          || isKeptElsewhere.test(value)) {
        return;
      }
      if (byClass.of(value).way != Kind.Way.CONSTANT) {
        found.addIfAbsent(value);
      }
    }
  }

  private final class Player implements StateReader {
    private final ClassCache<Kind> byClass = new ClassCache<>(Kind::of);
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
      int first = numbers.get(number++);
      return first != WIDE
          ? first
          : (long) numbers.get(number++) << 32 | Integer.toUnsignedLong(numbers.get(number++));
    }

    @Override
    public void getInts(int[] values, int count) {
      for (int at = 0; at < count; at += PIECE) {
        System.arraycopy(getObject(int[].class), 0, values, at, Math.min(count - at, PIECE));
      }
    }

    @Override
    public void getFloats(float[] values, int count) {
      for (int at = 0; at < count; at += PIECE) {
        System.arraycopy(getObject(float[].class), 0, values, at, Math.min(count - at, PIECE));
      }
    }

    @Override
    public <T> @Nullable T findObject(Class<T> type) {
      return type.cast(references.get(reference++));
    }

    @Override
    public void getFields(Object self) {
      getFields(self, byClass.of(self).fields());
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
