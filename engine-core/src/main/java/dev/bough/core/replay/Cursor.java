package dev.bough.core.replay;

import dev.bough.core.input.Input;
import java.io.DataInputStream;
import java.io.IOException;

/** Walks through a replay's bytes, from one step or hash to the next. */
final class Cursor {
  /** What a cursor can stand on. */
  enum At {
    STEP,
    HASH,
    END
  }

  final Header header;
  final Input input = new Input();
  At at = At.END;
  int step = Format.TICK;
  int tickRate;
  long hash;
  boolean isComplete;

  private final BlockReader blocks;
  private DataInputStream body;

  /** The entry whose quiet steps are being walked, or -1 between blocks. */
  private int entry = -1;

  private int quietSteps;

  Cursor(String name, byte[] bytes) {
    blocks = new BlockReader(name, bytes);
    DataInputStream first = blocks.next();
    if (first == null) {
      throw blocks.noHeader();
    }
    body = first;
    try {
      header = Header.read(first);
    } catch (IOException e) {
      throw blocks.damage("the header makes no sense");
    }
    tickRate = header.tickRate();
  }

  boolean isAtPausedUpdate() {
    return at == At.STEP && step == Format.PAUSED_UPDATE;
  }

  /** Passes the steps that repeat the current one, and returns how many there were. */
  int skipQuietSteps() {
    int skipped = quietSteps;
    quietSteps = 0;
    return skipped;
  }

  At advance() {
    try {
      at = find();
      return at;
    } catch (IOException e) {
      throw blocks.damage("an entry makes no sense");
    }
  }

  private At find() throws IOException {
    while (entry >= 0 || openBlock()) {
      if (quietSteps > 0) {
        quietSteps--;
        input.carryOn();
        return At.STEP;
      }
      int kind = entry;
      entry = -1;
      switch (kind) {
        case Format.INPUT -> {
          input.carryOn().readChanges(body);
          return At.STEP;
        }
        case Format.HASH -> {
          hash = body.readLong();
          return At.HASH;
        }
        case Format.PACE -> readPace();
        case Format.END -> {
          blocks.requireEnd();
          isComplete = true;
        }
        case Format.WAIT -> {}
        default -> throw blocks.damage("an entry is of the unknown kind " + kind);
      }
    }
    return At.END;
  }

  private boolean openBlock() throws IOException {
    DataInputStream next = blocks.next();
    if (next == null) {
      return false;
    }
    body = next;
    quietSteps = body.readUnsignedByte();
    entry = body.readUnsignedByte();
    return true;
  }

  private void readPace() throws IOException {
    step = body.readUnsignedByte();
    if (step > Format.PAUSED_UPDATE) {
      throw blocks.damage("a step is of the unknown kind " + step);
    }
    tickRate = Header.readTickRate(body);
  }
}
