package dev.bough.render.audio;

import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_PITCH;
import static org.lwjgl.openal.AL10.AL_POSITION;
import static org.lwjgl.openal.AL10.AL_ROLLOFF_FACTOR;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.AL_STOPPED;
import static org.lwjgl.openal.AL10.alDeleteSourcesDirect;
import static org.lwjgl.openal.AL10.alGenSourcesDirect;
import static org.lwjgl.openal.AL10.alGetSourceiDirect;
import static org.lwjgl.openal.AL10.alSource3fDirect;
import static org.lwjgl.openal.AL10.alSourcePauseDirect;
import static org.lwjgl.openal.AL10.alSourcePlayDirect;
import static org.lwjgl.openal.AL10.alSourcefDirect;
import static org.lwjgl.openal.AL10.alSourcefvDirect;
import static org.lwjgl.openal.EXTStereoAngles.AL_STEREO_ANGLES;

import dev.bough.core.audio.AudioOutput;
import dev.bough.core.math.Trig;

/** An OpenAL source: the gain, pitch, pan and pausing of one voice. */
class Source implements AudioOutput.Channel {
  /** OpenAL Soft gives a mono source wholly to one speaker from 60 degrees to that side. */
  private static final float SIDE_ANGLE = (float) (Math.PI / 3);

  /** It does so with the channel of a stereo source from 30 degrees. */
  private static final float SPEAKER_ANGLE = (float) (Math.PI / 6);

  final long context;
  final int id;
  private final float[] angles = new float[2];
  private boolean paused = true;

  Source(long context) {
    this.context = context;
    id = alGenSourcesDirect(context);
    alSourcefDirect(context, id, AL_ROLLOFF_FACTOR, 0);
  }

  static int bufferFormat(Decoder.Format format) {
    return format.channels() == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16;
  }

  @Override
  public final void set(float gain, float pitch, float pan, boolean pause) {
    alSourcefDirect(context, id, AL_GAIN, gain);
    alSourcefDirect(context, id, AL_PITCH, pitch);
    // Position pans mono sounds only. Of a stereo one, the far channel moves over to the near one.
    float angle = pan * SIDE_ANGLE;
    alSource3fDirect(context, id, AL_POSITION, Trig.sin(angle), 0, -Trig.cos(angle));
    angles[0] = Math.min(1, 1 - 2 * pan) * SPEAKER_ANGLE;
    angles[1] = Math.max(-1, -1 - 2 * pan) * SPEAKER_ANGLE;
    alSourcefvDirect(context, id, AL_STEREO_ANGLES, angles);
    // Playing a source that has reached its end would start it again.
    if (pause != paused && !isStopped()) {
      if (pause) {
        alSourcePauseDirect(context, id);
      } else {
        alSourcePlayDirect(context, id);
      }
    }
    paused = pause;
  }

  @Override
  public void feed() {}

  @Override
  public boolean hasEnded() {
    return isStopped();
  }

  @Override
  public void close() {
    alDeleteSourcesDirect(context, id);
  }

  final boolean isPaused() {
    return paused;
  }

  final boolean isStopped() {
    return alGetSourceiDirect(context, id, AL_SOURCE_STATE) == AL_STOPPED;
  }
}
