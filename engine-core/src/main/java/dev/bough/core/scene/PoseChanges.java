package dev.bough.core.scene;

import static dev.bough.core.internal.Hierarchy.NONE;

import dev.bough.core.internal.ColumnArrays;
import dev.bough.core.internal.Hierarchy;
import dev.bough.core.internal.Rows;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Which poses are out of date, and who must hear of it.
 *
 * <p>An edit only sets a flag and logs the id. Edits are spread to descendants and watchers later,
 * when something is read. Once the log overflows it is cheaper to look at every flag instead.
 */
abstract sealed class PoseChanges extends PoseColumns permits LocalPoses {
  /** The local pose was set, and descendants and watchers do not know yet. */
  static final int EDITED = 1;

  /** The world matrix is out of date, as are those of all descendants. */
  static final int STALE = 2;

  /** The move is not to be interpolated. */
  static final int JUMPED = 4;

  static final int PRESENT = 8;
  static final int HAD_CHILDREN = PRESENT << 1;

  /** The scale is not 1, or there is shear. */
  static final int SCALED = 32;

  /** The pass over all poses that is under way has done this one. */
  static final int SWEPT = 64;

  static final int LASTING = PRESENT | HAD_CHILDREN | SCALED;

  private static final int NODES_PER_LOG_ENTRY = 8;
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final VarHandle EIGHT_FLAGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  final Hierarchy hierarchy;

  /** One more than the highest id that ever had a pose. */
  int end;

  /** The ids made stale since the last TransformSystem, unless there are more than fit. */
  int[] stale = {};

  int staleCount;

  /** Whether any pose ever had a child. */
  boolean anyParents;

  /** Whether a parallel pass is under way. */
  boolean held;

  boolean keepsRotations;

  final HeldRotations heldRotations = new HeldRotations();

  private final ColumnArrays arrays = new ColumnArrays(this, PoseColumns.class);
  private final Rows transforms;
  private PoseWatch[] watches = {};
  private int[] log = {};
  private int roomInLog;
  private int flagsOfAnEdit = EDITED | JUMPED;

  PoseChanges(Hierarchy hierarchy, Rows transforms) {
    this.hierarchy = hierarchy;
    this.transforms = transforms;
  }

  final boolean has(int id) {
    return id < end && flags[id] != 0;
  }

  final void changed(int id) {
    int before = flags[id];
    flags[id] = (byte) (before | flagsOfAnEdit);
    if (roomInLog > 0 && (before & EDITED) == 0) {
      log[log.length - roomInLog--] = id;
    }
  }

  /** While held, edits are not spread, so world matrices stay as they are. */
  final void hold(int rows) {
    held = true;
    keepsRotations = heldRotations.beginPass(rows, rotation, end);
  }

  final void letGo() {
    held = false;
    keepsRotations = false;
  }

  /** Stops logging, which only one thread could do. */
  final void dropLog() {
    roomInLog = 0;
  }

  /** Logs the edits again from their flags, as far as they fit. */
  final void rebuildLog() {
    roomInLog = log.length;
    for (int first = 0; first < end && roomInLog > 0; first += Long.SIZE) {
      for (long rest = flagged(first, EDITED); rest != 0 && roomInLog > 0; rest &= rest - 1) {
        log[log.length - roomInLog--] = first + Long.numberOfTrailingZeros(rest);
      }
    }
  }

  /** Gathers a flag of 64 ids into bits, eight with each multiplication. */
  final long flagged(int first, int flag) {
    int shift = Integer.numberOfTrailingZeros(flag);
    long bits = 0;
    for (int i = 0; i < Long.SIZE && first + i < end; i += Long.BYTES) {
      long eight = (long) EIGHT_FLAGS.get(flags, first + i) >>> shift & EACH_BYTE;
      bits |= ((eight * 0x0102040810204080L) >>> 56) << i;
    }
    return bits;
  }

  /** Returns the flags that all of 64 ids have in the low byte, and those that any has above it. */
  final int summaryOf(int first) {
    long all = -1;
    long any = 0;
    for (int i = 0; i < Long.SIZE; i += Long.BYTES) {
      long eight = first + i < end ? (long) EIGHT_FLAGS.get(flags, first + i) : 0;
      all &= eight;
      any |= eight;
    }
    for (int half = Integer.SIZE; half >= Byte.SIZE; half >>= 1) {
      all &= all >>> half;
      any |= any >>> half;
    }
    return (int) (any & 0xFF) << Byte.SIZE | (int) (all & 0xFF);
  }

  /** As {@link #flagged}, but mostly answers from a {@linkplain #summaryOf summary}. */
  final long flagged(int first, int flag, int summary) {
    return (summary & flag) != 0
        ? -1
        : (summary >> Byte.SIZE & flag) == 0 ? 0 : flagged(first, flag);
  }

  /** Edits made outside a tick are jumps. */
  final void setTicking(boolean ticking) {
    flagsOfAnEdit = ticking ? EDITED : EDITED | JUMPED;
  }

  /** Makes the subtrees of edited nodes stale, and tells the watchers. */
  final void spread() {
    if (roomInLog != log.length && !held) {
      spreadLogged();
    }
  }

  /** Returns whether so much is out of date that a pass over all poses is the cheaper way. */
  final boolean isMuchChanged() {
    if (held || end == 0) {
      return false;
    }
    if (roomInLog > 0) {
      spread();
    }
    return roomInLog == 0 || staleCount == stale.length;
  }

  /** Notes that a pass recomputed every pose, and passed each edit on to the node's children. */
  final void allSwept() {
    byte[] all = flags;
    if (watches.length > 0 || transforms.isWatched()) {
      for (int first = 0; first < end; first += Long.SIZE) {
        tellWatchersOf(first, flagged(first, EDITED));
      }
    }
    for (int id = 0; id < all.length; id++) {
      all[id] = (byte) (all[id] & LASTING);
    }
    roomInLog = log.length;
    staleCount = 0;
  }

  /** Notes that a node looks different although its pose is the same. */
  final void touched(int id) {
    if (has(id)) {
      tellWatchers(id);
    }
  }

  final PoseWatch addWatch() {
    PoseWatch watch = new PoseWatch(this);
    watch.grow(flags.length);
    watches = Arrays.copyOf(watches, watches.length + 1);
    watches[watches.length - 1] = watch;
    for (int id = 0; id < end; id++) {
      if (flags[id] != 0) {
        watch.mark(id, 1L << id);
      }
    }
    return watch;
  }

  final void removeWatch(PoseWatch watch) {
    watches = Arrays.stream(watches).filter(other -> other != watch).toArray(PoseWatch[]::new);
  }

  void reach(int id) {
    if (arrays.reach(id)) {
      growLogs(arrays.capacity());
    }
  }

  private void growLogs(int capacity) {
    spread();
    log = new int[capacity / NODES_PER_LOG_ENTRY];
    roomInLog = log.length;
    staleCount = staleCount == stale.length ? log.length : staleCount;
    stale = Arrays.copyOf(stale, log.length);
    for (PoseWatch watch : watches) {
      watch.grow(capacity);
    }
  }

  private void spreadLogged() {
    if (roomInLog == 0) {
      for (int id = 0; id < end; id++) {
        spreadFrom(id);
      }
    } else {
      for (int i = 0; i < log.length - roomInLog; i++) {
        spreadFrom(log[i]);
      }
    }
    roomInLog = log.length;
  }

  private void spreadFrom(int root) {
    if ((flags[root] & EDITED) != 0 && makeStale(root)) {
      spreadBelow(root);
    }
  }

  private void spreadBelow(int root) {
    for (int id = hierarchy.following(root, root); id != NONE; ) {
      boolean descend = has(id) && makeStale(id);
      id = descend ? hierarchy.following(id, root) : hierarchy.followingSubtree(id, root);
    }
  }

  /** Returns whether the node's children still have to be made stale. */
  private boolean makeStale(int id) {
    int before = flags[id];
    flags[id] = (byte) ((before & ~EDITED) | STALE);
    tellWatchers(id);
    if (staleCount < stale.length) {
      stale[staleCount++] = id;
    }
    return (before & (STALE | HAD_CHILDREN)) == HAD_CHILDREN;
  }

  private void tellWatchersOf(int first, long ids) {
    for (long rest = transforms.isWatched() ? ids : 0; rest != 0; rest &= rest - 1) {
      transforms.markChanged(first + Long.numberOfTrailingZeros(rest), false);
    }
    for (PoseWatch watch : watches) {
      watch.mark(first, ids);
    }
  }

  private void tellWatchers(int id) {
    transforms.markChanged(id, false);
    for (PoseWatch watch : watches) {
      watch.mark(id, 1L << id);
    }
  }
}
