package dev.bough.render.audio;

import static org.lwjgl.openal.AL10.AL_BUFFERS_PROCESSED;
import static org.lwjgl.openal.AL10.alBufferDataDirect;
import static org.lwjgl.openal.AL10.alDeleteBuffersDirect;
import static org.lwjgl.openal.AL10.alGenBuffersDirect;
import static org.lwjgl.openal.AL10.alGetSourceiDirect;
import static org.lwjgl.openal.AL10.alSourcePlayDirect;
import static org.lwjgl.openal.AL10.alSourceQueueBuffersDirect;
import static org.lwjgl.openal.AL10.alSourceRewindDirect;
import static org.lwjgl.openal.AL10.alSourceUnqueueBuffersDirect;
import static org.lwjgl.system.MemoryUtil.memAllocShort;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.nio.ShortBuffer;

/**
 * A source that is fed from a ring of buffers. The ring holds two seconds, which OpenAL's own
 * thread plays on through a pause of the whole JVM.
 */
final class StreamingSource extends Source {
  private static final int BUFFERS_PER_SECOND = 8;

  /** Few, so that a game's call never waits long for a feed to end. */
  private static final int BUFFERS_PER_FEED = 2;

  private final Decoder decoder;
  private final boolean loops;
  private final int[] ring = new int[2 * BUFFERS_PER_SECOND];
  private final ShortBuffer samples;
  private int next;
  private int queued;
  private boolean drained;

  StreamingSource(long context, Decoder decoder, boolean loops) {
    super(context);
    this.decoder = decoder;
    this.loops = loops;
    samples =
        memAllocShort(decoder.format().rate() / BUFFERS_PER_SECOND * decoder.format().channels());
    alGenBuffersDirect(context, ring);
    feed();
  }

  @Override
  public void feed() {
    boolean starved = isStopped();
    for (int played = alGetSourceiDirect(context, id, AL_BUFFERS_PROCESSED); played > 0; played--) {
      alSourceUnqueueBuffersDirect(context, id);
      queued--;
    }
    for (int i = 0; i < BUFFERS_PER_FEED && queued < ring.length && decode(); i++) {
      Decoder.Format format = decoder.format();
      alBufferDataDirect(context, ring[next], bufferFormat(format), samples, format.rate());
      alSourceQueueBuffersDirect(context, id, ring[next]);
      next = (next + 1) % ring.length;
      queued++;
    }
    if (starved && queued > 0) {
      alSourceRewindDirect(context, id);
      if (!isPaused()) {
        alSourcePlayDirect(context, id);
      }
    }
  }

  @Override
  public boolean hasEnded() {
    return drained && isStopped();
  }

  @Override
  public void close() {
    super.close();
    alDeleteBuffersDirect(context, ring);
    memFree(samples.clear());
    decoder.close();
  }

  /** Decodes one buffer's worth. A loop's end and start share a buffer, so there is no gap. */
  private boolean decode() {
    samples.clear();
    while (!drained && samples.hasRemaining()) {
      if (!decoder.read(samples)) {
        if (loops) {
          decoder.rewind();
        }
        drained = !loops || !decoder.read(samples);
      }
    }
    return samples.flip().hasRemaining();
  }
}
