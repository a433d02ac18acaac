package dev.bough.physics;

import dev.bough.core.internal.ColumnArrays;
import dev.bough.physics.internal.IntList;
import java.util.Arrays;
import java.util.BitSet;

/** A set of node ids, whose cost follows its own size and not the scene's. */
final class NodeBits {
  private long[] words = {};
  private final ColumnArrays arrays = new ColumnArrays(this, NodeBits.class);
  private final BitSet wordsInUse = new BitSet();

  void add(int node) {
    int word = node / 64;
    arrays.reach(word);
    if (words[word] == 0) {
      wordsInUse.set(word);
    }
    words[word] |= 1L << node;
  }

  void remove(int node) {
    int word = node / 64;
    words[word] &= ~(1L << node);
    if (words[word] == 0) {
      wordsInUse.clear(word);
    }
  }

  void clear() {
    Arrays.fill(words, 0);
    wordsInUse.clear();
  }

  /** Lists the members that also have a bit in another set. */
  void listAmong(long[] others, IntList out) {
    out.clear();
    for (int word = wordsInUse.nextSetBit(0); word >= 0; word = wordsInUse.nextSetBit(word + 1)) {
      for (long left = others[word] & words[word]; left != 0; left &= left - 1) {
        out.add(64 * word + Long.numberOfTrailingZeros(left));
      }
    }
  }
}
