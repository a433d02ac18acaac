package dev.bough.render.audio;

import static dev.bough.render.audio.Signals.LEFT;
import static dev.bough.render.audio.Signals.RIGHT;
import static dev.bough.render.audio.Signals.level;
import static dev.bough.render.audio.Signals.tone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.openal.AL10.AL_NO_ERROR;
import static org.lwjgl.openal.AL10.alGetErrorDirect;
import static org.lwjgl.openal.AL10.alIsBufferDirect;

import dev.bough.core.asset.AssetScope;
import dev.bough.core.asset.Assets;
import dev.bough.core.audio.Sound;
import dev.bough.core.audio.SoundSystem;
import dev.bough.core.audio.Voice;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MixingTest {
  private static final Offset<Double> CLOSE = within(0.004);

  /** A centred mono tone is 4.5 dB down in each speaker: between equal power and equal sum. */
  private static final double CENTRED = 0.25 * Math.pow(10, -4.5 / 20);

  @TempDir Path folder;
  private final OpenAl output = OpenAl.openLoopback();
  private final LoopbackAudio audio = new LoopbackAudio(output);

  @AfterEach
  void openAlHadNoComplaint() {
    audio.master().stop();
    assertThat(alGetErrorDirect(output.context)).isEqualTo(AL_NO_ERROR);
    audio.close();
  }

  /** A tenth of a second, after changes have settled. */
  private float[] listen() {
    audio.render(0.05);
    return audio.render(0.1);
  }

  /** A stereo loop, which reaches the speakers at its own level. */
  private Sound drone(int hertz) {
    return Sound.of(tone(folder, 0.1, hertz, hertz)).loops(true);
  }

  @Test
  void aStereoFileReachesEachSpeakerAsItIs() {
    audio.play(Sound.of(tone(folder, 1, 400, 700)));
    float[] heard = listen();
    assertThat(level(heard, LEFT, 400)).isCloseTo(0.25, CLOSE);
    assertThat(level(heard, RIGHT, 700)).isCloseTo(0.25, CLOSE);
    assertThat(level(heard, LEFT, 700)).isCloseTo(0, CLOSE);
  }

  @Test
  void theVolumesOfSoundGroupAndMasterMultiply() {
    audio.play(drone(400).volume(0.5f));
    audio.play(drone(700).group("speech"));
    audio.effects().setVolume(0.8f);
    audio.master().setVolume(0.5f);
    float[] heard = listen();
    assertThat(level(heard, LEFT, 400)).isCloseTo(0.25 * 0.5 * 0.8 * 0.5, CLOSE);
    assertThat(level(heard, LEFT, 700)).isCloseTo(0.25 * 0.5, CLOSE);
    audio.group("speech").setMuted(true);
    assertThat(level(listen(), LEFT, 700)).isCloseTo(0, CLOSE);
  }

  @Test
  void aMonoSoundPansFromOneSpeakerToTheOther() {
    Voice voice = audio.play(Sound.of(tone(folder, 2, 400)).pan(-1));
    assertThat(level(listen(), RIGHT, 400)).isCloseTo(0, CLOSE);
    voice.setPan(0);
    float[] centre = listen();
    assertThat(level(centre, LEFT, 400)).isCloseTo(CENTRED, CLOSE);
    assertThat(level(centre, RIGHT, 400)).isCloseTo(CENTRED, CLOSE);
    voice.setPan(0.5f);
    float[] between = listen();
    assertThat(level(between, LEFT, 400)).isBetween(0.01, CENTRED - 0.01);
    assertThat(level(between, RIGHT, 400)).isBetween(CENTRED + 0.01, 0.25);
    voice.setPan(1);
    float[] right = listen();
    assertThat(level(right, LEFT, 400)).isCloseTo(0, CLOSE);
    assertThat(level(right, RIGHT, 400)).isCloseTo(0.25, CLOSE);
  }

  @Test
  void aStereoSoundPansToo() {
    audio.play(Sound.of(tone(folder, 1, 400, 700)).pan(1));
    float[] heard = listen();
    assertThat(level(heard, LEFT, 400)).isCloseTo(0, CLOSE);
    assertThat(level(heard, RIGHT, 400)).isCloseTo(0.25, CLOSE);
    assertThat(level(heard, RIGHT, 700)).isCloseTo(0.25, CLOSE);
  }

  @Test
  void twiceThePitchIsAnOctaveHigherAndHalfAsLong() {
    Voice voice = audio.play(Sound.of(tone(folder, 1, 400, 400)).pitch(2));
    assertThat(level(listen(), LEFT, 800)).isCloseTo(0.25, CLOSE);
    audio.render(0.32);
    assertThat(voice.isPlaying()).isTrue();
    audio.render(0.06);
    assertThat(voice.isPlaying()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.21, 10.01})
  void aLoopHasNoGapWhetherStreamedOrNot(double seconds) {
    audio.play(Sound.music(tone(folder, seconds, 400, 400)));
    listen();
    float[] heard = audio.render(2 * seconds);
    assertThat(level(heard, LEFT, 400)).isCloseTo(0.25, CLOSE);
    // One sample too many or too few would be a kink of 0.013.
    assertThat(Signals.worstKink(heard, 400)).isLessThan(0.001);
  }

  @Test
  void streamedVorbisStaysInPhaseOverItsLoops() {
    // OpenAL rounds its step through a file, which would drift. At this pitch it is exactly 1/4.
    audio.play(Sound.music(Signals.TWO_TONES).pitch(1.5f));
    float[] heard = audio.render(3 * 11.01 / 1.5);
    // One frame lost or gained in each loop would take 0.004 off the level of the whole.
    double firstPass = level(Arrays.copyOf(heard, heard.length / 3), LEFT, 300);
    assertThat(level(heard, LEFT, 300)).isCloseTo(firstPass, within(0.001));
    assertThat(firstPass).isCloseTo(0.5, within(0.02));
    assertThat(level(heard, RIGHT, 450)).isCloseTo(0.25, within(0.02));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 11})
  void aPausedSoundWaitsAndThenPlaysToItsEnd(double seconds) {
    Voice voice = audio.play(Sound.of(tone(folder, seconds, 400, 400)));
    audio.render(0.5);
    audio.effects().setPaused(true);
    audio.render(seconds);
    assertThat(level(listen(), LEFT, 400)).isCloseTo(0, CLOSE);
    audio.effects().setPaused(false);
    audio.render(seconds - 0.67);
    assertThat(level(listen(), LEFT, 400)).isCloseTo(0.25, CLOSE);
    audio.render(0.05);
    assertThat(voice.isPlaying()).isFalse();
  }

  @Test
  void musicCrossFades() {
    Voice first = audio.playMusic(drone(400), 0);
    audio.playMusic(drone(700), 2);
    audio.render(0.4);
    float[] atAQuarter = listen();
    assertThat(level(atAQuarter, LEFT, 400)).isCloseTo(0.25 * 0.75, CLOSE);
    assertThat(level(atAQuarter, LEFT, 700)).isCloseTo(0.25 * 0.25, CLOSE);
    audio.render(1.5);
    assertThat(first.isPlaying()).isFalse();
    assertThat(level(listen(), LEFT, 700)).isCloseTo(0.25, CLOSE);
  }

  @Test
  void pastTheVoiceLimitTheOldestEffectFallsSilentAndMusicStays() {
    audio.setVoiceLimit(3);
    audio.play(Sound.music(tone(folder, 1, 200, 200)));
    for (int hertz : new int[] {400, 500, 600}) {
      audio.play(Sound.of(tone(folder, 1, hertz, hertz)));
    }
    float[] heard = listen();
    assertThat(level(heard, LEFT, 400)).isCloseTo(0, CLOSE);
    for (int hertz : new int[] {200, 500, 600}) {
      assertThat(level(heard, LEFT, hertz)).isCloseTo(0.25, CLOSE);
    }
  }

  @Test
  void aBurstOfThousandsOfSoundsNeitherFailsNorClips() {
    audio.setVoiceLimit(128);
    Sound blast = Sound.of(tone(folder, 1, 400, 400));
    for (int i = 0; i < 3000; i++) {
      audio.play(blast);
    }
    float[] heard = listen();
    assertThat(audio.voices()).hasSize(128);
    assertThat(level(heard, LEFT, 400)).isBetween(0.5, 1.01);
  }

  @Test
  void aNodesSoundMovesWithItAndEndsWithIt() {
    SoundSystem sounds = new SoundSystem(audio);
    Scene scene = Scene.builder().frame(sounds).build();
    Node bee = scene.spawn().at(-10, 0);
    sounds.play(Sound.of(tone(folder, 1, 400)), bee);
    assertThat(level(listen(), LEFT, 400)).isCloseTo(0.25, CLOSE);
    bee.at(30, 0);
    scene.frame(0, 1);
    assertThat(level(listen(), RIGHT, 400)).isCloseTo(0.25, CLOSE);
    bee.despawn();
    scene.tick();
    assertThat(level(listen(), RIGHT, 400)).isCloseTo(0, CLOSE);
  }

  @Test
  void aFreedSoundPlaysOutAndThenItsBufferIsDeleted() {
    try (Assets assets = new Assets().register(Sound.class, audio.loader())) {
      AssetScope level = assets.scope();
      Sound sound = level.get(Sound.class, tone(folder, 0.5, 400, 400));
      assertThat(audio.isLoaded(sound)).isTrue();
      audio.play(sound);
      level.close();
      assertThat(audio.isLoaded(sound)).isFalse();
      assertThat(level(listen(), LEFT, 400)).isCloseTo(0.25, CLOSE);
      assertThat(buffers()).isEqualTo(1);
      audio.render(0.5);
      assertThat(buffers()).isZero();
    }
  }

  @Test
  void twoGamesInOneJvmDoNotHearEachOther() {
    try (LoopbackAudio other = LoopbackAudio.open()) {
      other.play(drone(700));
      audio.play(drone(400));
      assertThat(level(listen(), LEFT, 700)).isCloseTo(0, CLOSE);
    }
    assertThat(level(listen(), LEFT, 400)).isCloseTo(0.25, CLOSE);
  }

  @Test
  void aStreamThatRanDryGoesOn() {
    audio.play(Sound.music(tone(folder, 11, 400, 400)));
    output.render(new float[2 * 3 * LoopbackAudio.RATE], 3 * LoopbackAudio.RATE);
    assertThat(level(listen(), LEFT, 400)).isCloseTo(0.25, CLOSE);
  }

  @Test
  void musicGoesOnWhileTheGamesThreadIsStalled() throws InterruptedException {
    OpenAl device = OpenAl.openLoopback();
    float[] fifth = new float[2 * LoopbackAudio.RATE / 5];
    double[] levels = new double[25];
    CountDownLatch fiveSeconds = new CountDownLatch(levels.length);
    Speakers.Watch soundCard =
        round -> {
          if (round <= levels.length) {
            device.render(fifth, fifth.length / 2);
            levels[(int) round - 1] = level(fifth, LEFT, 400);
            fiveSeconds.countDown();
          }
        };
    try (Speakers speakers = new Speakers(device, soundCard)) {
      speakers.play(Sound.music(tone(folder, 11, 400, 400)));
      speakers.begin();
      assertThat(fiveSeconds.await(2, TimeUnit.MINUTES)).isTrue();
    }
    for (double each : levels) {
      assertThat(each).isCloseTo(0.25, CLOSE);
    }
  }

  private long buffers() {
    return IntStream.range(1, 64).filter(id -> alIsBufferDirect(output.context, id)).count();
  }
}
