package dev.bough.render.audio;

import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_info;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_samples_short_interleaved;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_open_memory;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_seek_start;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_stream_length_in_samples;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import org.lwjgl.stb.STBVorbisInfo;

/** Reads Ogg Vorbis files with stb_vorbis. */
final class VorbisDecoder implements Decoder {
  private final ByteBuffer data;
  private final long handle;
  private final Format format;

  VorbisDecoder(AssetFile file, byte[] bytes) {
    OggPages.requireWhole(file, bytes);
    data = memAlloc(bytes.length).put(0, bytes);
    int[] error = new int[1];
    handle = stb_vorbis_open_memory(data, error, null);
    if (handle == NULL) {
      memFree(data);
      throw new AssetException(
          file,
          "damaged, or an Ogg file that holds no Vorbis, such as Opus (stb_vorbis error %s). Export it as Ogg Vorbis."
              .formatted(error[0]));
    }
    try (STBVorbisInfo info = STBVorbisInfo.malloc()) {
      stb_vorbis_get_info(handle, info);
      long frames = Integer.toUnsignedLong(stb_vorbis_stream_length_in_samples(handle));
      format = new Format(info.channels(), info.sample_rate(), frames);
    }
  }

  @Override
  public Format format() {
    return format;
  }

  @Override
  public boolean read(ShortBuffer into) {
    int frames = stb_vorbis_get_samples_short_interleaved(handle, format.channels(), into);
    into.position(into.position() + frames * format.channels());
    return frames > 0;
  }

  @Override
  public void rewind() {
    stb_vorbis_seek_start(handle);
  }

  @Override
  public void close() {
    stb_vorbis_close(handle);
    memFree(data);
  }
}
