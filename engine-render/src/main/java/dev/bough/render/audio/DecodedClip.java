package dev.bough.render.audio;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_LOOPING;
import static org.lwjgl.openal.AL10.alBufferDataDirect;
import static org.lwjgl.openal.AL10.alDeleteBuffersDirect;
import static org.lwjgl.openal.AL10.alGenBuffersDirect;
import static org.lwjgl.openal.AL10.alSourceiDirect;
import static org.lwjgl.system.MemoryUtil.memAllocShort;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.core.audio.AudioOutput;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** A short sound, decoded whole. It moves to an OpenAL buffer when it first plays. */
final class DecodedClip implements AudioOutput.Clip {
  private final long context;
  private final Decoder.Format format;
  private short @Nullable [] samples;
  private int buffer;

  DecodedClip(long context, AssetFile file, Decoder decoder) {
    this.context = context;
    format = decoder.format();
    samples = decode(file, decoder);
  }

  static short[] decode(AssetFile file, Decoder decoder) {
    ShortBuffer all = memAllocShort((int) decoder.format().frames() * decoder.format().channels());
    try {
      boolean more = true;
      while (more && all.hasRemaining()) {
        more = decoder.read(all);
      }
      if (all.position() == 0) {
        throw new AssetException(file, "damaged: none of it can be decoded. Export it again.");
      }
      short[] decoded = new short[all.position()];
      all.get(0, decoded);
      return decoded;
    } finally {
      memFree(all.rewind());
    }
  }

  @Override
  public AudioOutput.Channel open(boolean loops) {
    if (samples != null) {
      buffer = alGenBuffersDirect(context);
      alBufferDataDirect(context, buffer, Source.bufferFormat(format), samples, format.rate());
      samples = null;
    }
    Source source = new Source(context);
    alSourceiDirect(context, source.id, AL_BUFFER, buffer);
    alSourceiDirect(context, source.id, AL_LOOPING, loops ? 1 : 0);
    return source;
  }

  @Override
  public void free() {
    if (buffer != 0) {
      alDeleteBuffersDirect(context, buffer);
    }
  }
}
