package dev.bough.core.replay;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** What a game must be built from before its replay can start. */
record Header(long seed, int tickRate, Map<String, String> notes) {
  private static final int MOST_NOTES = 100;
  private static final int LONGEST_TEXT = 20_000;

  Header {
    if (notes.size() > MOST_NOTES) {
      throw new IllegalArgumentException(
          "A replay holds up to " + MOST_NOTES + " notes, not " + notes.size() + ".");
    }
    notes.forEach(Header::checkNote);
    notes = Collections.unmodifiableMap(new TreeMap<>(notes));
  }

  static Header read(DataInput in) throws IOException {
    long seed = in.readLong();
    int tickRate = readTickRate(in);
    Map<String, String> notes = new TreeMap<>();
    for (int left = in.readUnsignedByte(); left > 0; left--) {
      notes.put(in.readUTF(), in.readUTF());
    }
    try {
      return new Header(seed, tickRate, notes);
    } catch (IllegalArgumentException e) {
      throw new IOException(e);
    }
  }

  static int readTickRate(DataInput in) throws IOException {
    int rate = in.readUnsignedShort();
    if (rate < 1 || rate > 10_000) {
      throw new IOException("No game has a tick rate of " + rate + ".");
    }
    return rate;
  }

  void write(DataOutput out) throws IOException {
    out.writeLong(seed);
    out.writeShort(tickRate);
    out.writeByte(notes.size());
    for (Map.Entry<String, String> note : notes.entrySet()) {
      out.writeUTF(note.getKey());
      out.writeUTF(note.getValue());
    }
  }

  private static void checkNote(String name, String text) {
    int length = Math.max(name.length(), text.length());
    if (length > LONGEST_TEXT) {
      throw new IllegalArgumentException(
          "A note of a replay holds up to %s characters, and \"%.40s\" has %s. Split it."
              .formatted(LONGEST_TEXT, name, length));
    }
  }
}
