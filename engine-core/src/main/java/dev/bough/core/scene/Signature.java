package dev.bough.core.scene;

/**
 * The classes of a node's first eight components in one {@code long}, a byte for each, oldest
 * lowest. Nodes with equal exact signatures match the same lists in the same way.
 */
final class Signature {
  static final int PARTS = Long.BYTES;

  /** Stands for any class: one of a scene's 255th or later, or one that was once a ninth part. */
  private static final int ANY = 0xFF;

  private static final long EACH_BYTE = 0x0101010101010101L;

  private Signature() {}

  /** Returns a signature with one more part, given how many there were. */
  static long plus(long signature, int count, ComponentType type) {
    return count < PARTS ? signature | (byteOf(type) << (Byte.SIZE * count)) : signature;
  }

  /** Returns a signature that lacks one part, given how many there were. */
  static long minus(long signature, int count, int index) {
    if (index >= PARTS) {
      return signature;
    }
    long kept = maskOf(index);
    long ninth = count > PARTS ? (long) ANY << (Long.SIZE - Byte.SIZE) : 0;
    return (signature & kept) | ((signature >>> Byte.SIZE) & ~kept) | ninth;
  }

  /** Returns the signature of the first parts, or one that is not exact if they are too many. */
  static long ofFirst(long signature, int count) {
    return count > PARTS ? -1 : signature & maskOf(count);
  }

  static boolean isExact(long signature) {
    return !has(signature, ANY);
  }

  /** Returns false only if a node has no component of exactly a class. */
  static boolean mayHave(Node node, ComponentType type) {
    return node.count > PARTS || has(node.signature, byteOf(type)) || !isExact(node.signature);
  }

  private static long maskOf(int parts) {
    return parts == PARTS ? -1 : (1L << (Byte.SIZE * parts)) - 1;
  }

  private static long byteOf(ComponentType type) {
    return Math.min(type.index + 1, ANY);
  }

  private static boolean has(long signature, long value) {
    long others = signature ^ (value * EACH_BYTE);
    return ((others - EACH_BYTE) & ~others & (EACH_BYTE << 7)) != 0;
  }
}
