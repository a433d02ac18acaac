package dev.bough.render.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.core.audio.Sound;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecoderTest {
  @TempDir Path folder;
  private final LoopbackAudio audio = LoopbackAudio.open();

  @AfterEach
  void close() {
    audio.close();
  }

  @ParameterizedTest
  @CsvSource({"1, 8", "1, 16", "1, 24", "1, 32", "3, 32"})
  void everyCommonSampleFormatGivesTheSameTone(int tag, int bits) {
    short[] samples = decode(Signals.save(folder, Signals.wav(tag, bits, 0.1, 400)));
    assertThat(samples).hasSize(4800);
    for (int i = 0; i < samples.length; i++) {
      assertThat((double) samples[i])
          .isCloseTo(8192 * Math.sin(2 * Math.PI * i / 120), within(bits == 8 ? 256.0 : 2.0));
    }
  }

  @Test
  void aWavFileWrittenToAPipeIsReadToItsEnd() {
    byte[] bytes = Signals.wav(1, 16, 0.1, 400);
    Arrays.fill(bytes, 4, 8, (byte) 0xFF);
    Arrays.fill(bytes, 40, 44, (byte) 0xFF);
    assertThat(decode(Signals.save(folder, bytes))).hasSize(4800);
  }

  @Test
  void aWrongFileIsNamedWithTheCause() {
    assertRefused(new byte[0], "not a WAV or Ogg Vorbis file");
    assertRefused(new byte[] {'I', 'D', '3', 4, 0}, "not a WAV or Ogg Vorbis file");
    assertRefused(Signals.wav(2, 16, 0.1, 400), "compressed WAV");
    assertRefused(Signals.wav(1, 16, 0.1, 1, 2, 3), "3 channels");
    assertRefused(Signals.wav(1, 16, 0, 400), "holds no sound");
    byte[] notVorbis = Signals.TWO_TONES.readBytes();
    notVorbis[29] = 'X';
    assertRefused(notVorbis, "holds no Vorbis");
  }

  @Test
  void aFileCutShortIsRefused() {
    for (byte[] whole :
        new byte[][] {Signals.wav(1, 16, 0.1, 400), Signals.TWO_TONES.readBytes()}) {
      assertRefused(Arrays.copyOf(whole, whole.length - 100), "cut short");
      for (int length = 0; length < whole.length; length += 1 + length / 8) {
        assertRefused(Arrays.copyOf(whole, length), "");
      }
    }
  }

  /** The sample counts and root mean squares are libsndfile's. */
  @ParameterizedTest
  @CsvSource({
    "blip.wav, 5149, 0.25784",
    "test_mono.ogg, 98410, 0.19155",
    "test_tooshort.ogg, 19856, 0.05970",
    "jump.ogg, 21612, 0.06005",
    "jab8.wav, 25638, 0.36271",
    "jab.wav, 25638, 0.36267",
  })
  void everySoundInTheCorpusDecodesAndPlays(String name, int count, double rms) throws IOException {
    String corpus = System.getProperty("bough.corpus");
    assumeTrue(corpus != null, "bough.corpus is not set");
    AssetFile file;
    try (Stream<Path> all = Files.walk(Path.of(corpus, "audio"))) {
      file = AssetFile.of(all.filter(path -> path.endsWith(name)).findAny().orElseThrow());
    }
    short[] samples = decode(file);
    double power =
        IntStream.range(0, samples.length)
            .mapToDouble(i -> Math.pow(samples[i] / 32768.0, 2))
            .average()
            .orElseThrow();
    assertThat(samples.length).isEqualTo(count);
    // The JDK scales positive 8-bit samples by 127, and libsndfile by 128.
    assertThat(Math.sqrt(power)).isCloseTo(rms, within(name.endsWith("8.wav") ? rms / 127 : 0.001));
    assertThat(audio.play(Sound.of(file)).isPlaying()).isTrue();
  }

  private static short[] decode(AssetFile file) {
    try (Decoder decoder = Decoder.open(file, file.readBytes())) {
      return DecodedClip.decode(file, decoder);
    }
  }

  private void assertRefused(byte[] bytes, String cause) {
    AssetFile file = Signals.save(folder, bytes);
    assertThatThrownBy(() -> audio.play(Sound.of(file)))
        .isInstanceOf(AssetException.class)
        .hasMessageContainingAll(file.path(), cause);
  }
}
