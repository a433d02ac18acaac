package dev.bough.render.audio;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.audio.AudioOutput;

/** A long sound, kept as the bytes of its file, so that playing it never waits for a disk. */
final class StreamedClip implements AudioOutput.Clip {
  private final long context;
  private final AssetFile file;
  private final byte[] bytes;

  StreamedClip(long context, AssetFile file, byte[] bytes) {
    this.context = context;
    this.file = file;
    this.bytes = bytes;
  }

  @Override
  public AudioOutput.Channel open(boolean loops) {
    return new StreamingSource(context, Decoder.open(file, bytes), loops);
  }

  @Override
  public void free() {}
}
