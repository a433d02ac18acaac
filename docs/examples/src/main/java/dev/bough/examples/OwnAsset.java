package dev.bough.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.asset.AssetLoader;
import dev.bough.core.asset.AssetScope;
import dev.bough.core.asset.Assets;
import dev.bough.core.audio.SilentAudio;
import dev.bough.core.audio.Sound;
import java.util.List;
import java.util.function.Supplier;

/** A type of asset of one's own: a text file that lists sounds, which are loaded with it. */
public final class OwnAsset {
  private OwnAsset() {}

  record Playlist(List<Sound> sounds) {}

  static AssetLoader.Prepared<Playlist> readPlaylist(AssetFile file, AssetLoader.Needs needs) {
    List<String> names = new String(file.readBytes(), UTF_8).lines().toList();
    List<Supplier<Sound>> sounds =
        names.stream().map(name -> needs.add(Sound.class, file.sibling(name))).toList();
    return () -> new Playlist(sounds.stream().map(Supplier::get).toList());
  }

  public static void main(String[] args) {
    try (SilentAudio audio = new SilentAudio();
        Assets assets = new Assets().register(Sound.class, audio.loader())) {
      assets.register(Playlist.class, OwnAsset::readPlaylist);
      try (AssetScope level = assets.scope()) {
        level.get(Playlist.class, "playlist.txt").sounds().forEach(audio::play);
        System.out.println("loaded: " + assets.size());
      }
      System.out.println("after the level: " + assets.size());
      audio.played().forEach(voice -> System.out.println("played " + voice.sound()));
    }
  }
}
