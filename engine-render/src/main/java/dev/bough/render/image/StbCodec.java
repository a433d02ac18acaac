package dev.bough.render.image;

import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;
import static org.lwjgl.stb.STBImageWrite.stbi_write_png_to_func;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lwjgl.stb.STBIWriteCallback;

/** Reads and writes image files through stb. */
final class StbCodec {
  private static final int CHANNELS = 4;
  private static final int JPEG_START = 0xFFD8;
  private static final int JPEG_SCAN = 0xFFDA;
  private static final int JPEG_END = 0xFFD9;

  private StbCodec() {}

  static Pixels decode(AssetFile file, byte[] bytes) {
    if (bytes.length == 0) {
      throw new AssetException(file, "the file is empty. Save it again as PNG or JPEG.");
    }
    if (isCutJpeg(ByteBuffer.wrap(bytes))) {
      throw new AssetException(file, "not a readable image (cut short). Save it again.");
    }
    ByteBuffer encoded = memAlloc(bytes.length).put(0, bytes);
    try {
      return decode(file, encoded);
    } finally {
      memFree(encoded);
    }
  }

  private static Pixels decode(AssetFile file, ByteBuffer encoded) {
    int[] width = {0};
    int[] height = {0};
    int[] channels = {0};
    if (!stbi_info_from_memory(encoded, width, height, channels)) {
      throw undecodable(file);
    }
    if (!Pixels.isAllowed(width[0], height[0])) {
      throw new AssetException(file, Pixels.refusal(width[0], height[0]));
    }
    ByteBuffer decoded = stbi_load_from_memory(encoded, width, height, channels, CHANNELS);
    if (decoded == null) {
      throw undecodable(file);
    }
    try {
      Pixels pixels = new Pixels(width[0], height[0]);
      decoded.order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(pixels.rgba());
      return pixels;
    } finally {
      stbi_image_free(decoded);
    }
  }

  /** Finds a JPEG whose picture has no end marker, which stb would fill in without a word. */
  private static boolean isCutJpeg(ByteBuffer bytes) {
    int last = bytes.limit() - 2;
    if (last < 0 || bytes.getChar(0) != JPEG_START) {
      return false;
    }
    // Segments are skipped by their lengths, because a thumbnail in one has an end of its own.
    int at = 2;
    while (at + 2 <= last && bytes.getChar(at) != JPEG_SCAN) {
      at += bytes.get(at) != -1 || bytes.get(at + 1) == -1 ? 1 : 2 + bytes.getChar(at + 2);
    }
    while (at <= last && bytes.getChar(last) != JPEG_END) {
      last--;
    }
    return at > last;
  }

  static byte[] encodePng(Pixels pixels) {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ByteBuffer raw = memAlloc(CHANNELS * pixels.rgba().length);
    try (STBIWriteCallback sink =
        STBIWriteCallback.create(
            (context, data, size) -> {
              byte[] piece = new byte[size];
              STBIWriteCallback.getData(data, size).get(piece);
              png.writeBytes(piece);
            })) {
      raw.order(ByteOrder.BIG_ENDIAN).asIntBuffer().put(pixels.rgba());
      if (!stbi_write_png_to_func(sink, 0, pixels.width(), pixels.height(), CHANNELS, raw, 0)) {
        throw new IllegalStateException("Out of native memory while encoding " + pixels + ".");
      }
      return png.toByteArray();
    } finally {
      memFree(raw);
    }
  }

  private static AssetException undecodable(AssetFile file) {
    return new AssetException(
        file,
        "not a readable image (" + stbi_failure_reason() + "). Save it again as PNG or JPEG.");
  }
}
