package dev.bough.render.audio;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import java.nio.ByteBuffer;

/** Notices an Ogg file that was cut short, which stb_vorbis would play up to the cut. */
final class OggPages {
  private static final int CAPTURE_PATTERN = 0x4F676753; // "OggS"

  /** The fixed part of a page's header. Its last byte counts the segment lengths that follow. */
  private static final int HEADER = 27;

  private OggPages() {}

  static void requireWhole(AssetFile file, byte[] bytes) {
    ByteBuffer view = ByteBuffer.wrap(bytes);
    int page = 0;
    while (page + 4 <= bytes.length && view.getInt(page) == CAPTURE_PATTERN) {
      int table = page + HEADER;
      int body = table + (table <= bytes.length ? bytes[table - 1] & 0xFF : 0);
      page = body;
      for (int i = table; i < Math.min(body, bytes.length); i++) {
        page += bytes[i] & 0xFF;
      }
    }
    if (page > bytes.length) {
      throw new AssetException(file, "cut short, at " + bytes.length + " bytes. Export it again.");
    }
  }
}
