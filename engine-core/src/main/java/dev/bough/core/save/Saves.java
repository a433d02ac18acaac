package dev.bough.core.save;

import dev.bough.core.behaviour.Buffs;
import dev.bough.core.behaviour.StateMachine;
import dev.bough.core.behaviour.Timers;
import dev.bough.core.math.SeededRandom;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneArchive;
import dev.bough.core.storage.AtomicFile;
import dev.bough.core.tween.Tweens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.joml.Vector2i;

/**
 * Saves and loads whole scenes: the tree, components, references between them, stateful systems,
 * the tick count and the random source. A loaded scene goes on exactly as the saved one would have.
 *
 * <p>The engine's own types are known. Register each of yours under a name that will not change.
 * Loading makes objects of registered types only, and Java serialization plays no part.
 */
public final class Saves {
  private final Catalogue catalogue = new Catalogue();

  /** Knows the types of the engine, and of any other {@link SaveModule} on the class path. */
  public Saves() {
    register("joml.Vector2f", Vector2f.class);
    register("joml.Vector2i", Vector2i.class);
    register("joml.Matrix3x2f", Matrix3x2f.class);
    register("bough.random", SeededRandom.class);
    register("bough.timers", Timers.class);
    register("bough.buffs", Buffs.class);
    register("bough.state-machine", StateMachine.class);
    register("bough.tweens", Tweens.class);
    ServiceLoader.load(SaveModule.class).stream()
        .sorted(Comparator.comparing(provider -> provider.type().getName()))
        .forEach(provider -> provider.get().register(this));
  }

  /**
   * Lets saves hold a class: a component, a stateful system, a buff, a state or an event. Its
   * non-transient fields are saved by name. The classes, records and enums that it declares for
   * them come with it, but subclasses of those need registering unless they are sealed.
   *
   * <p>A field that a file lacks keeps the value that the constructor without parameters gives it,
   * or zero if there is no such constructor.
   *
   * @param migrations one for each time that fields were renamed, dropped or changed in meaning,
   *     oldest first. Only ever add to the end
   */
  public Saves register(String name, Class<?> type, Migration... migrations) {
    catalogue.add(new SavedType(name, type, List.of(migrations), null));
    return this;
  }

  /** Saves objects of a class as stand-ins that can be saved, such as an asset as its path. */
  public <T, S> Saves convert(
      String name,
      Class<T> type,
      Class<S> standIn,
      Function<T, S> toSaved,
      Function<S, T> fromSaved) {
    SavedType.Conversion conversion =
        new SavedType.Conversion(
            value -> toSaved.apply(type.cast(value)),
            saved -> fromSaved.apply(standIn.cast(saved)));
    catalogue.add(new SavedType(name, type, List.of(), conversion));
    return this;
  }

  /** Saves references to one object that the game always has, such as a prefab, as a name. */
  public Saves constant(String name, Object value) {
    catalogue.addConstant(name, value);
    return this;
  }

  /** Returns whether a class is registered, by itself or as the type of another's field. */
  public boolean knows(Class<?> type) {
    return catalogue.find(type) != null;
  }

  /**
   * Writes a scene to a file between two ticks, making its folder if need be. The file is replaced
   * in one step: whenever the process is killed, it is the old save or the new one, whole.
   *
   * @throws SaveException if anything in the scene cannot be saved, or the file cannot be written
   */
  public void save(Scene scene, Path file) {
    write(encode(scene), file);
  }

  /** Returns what {@link #save} would write. */
  public byte[] toBytes(Scene scene) {
    return encode(scene).toBytes();
  }

  /**
   * As {@link #save}, for an object of a registered type that refers to no node. This is how a game
   * saves more than one scene: in a record of its own, which holds each {@linkplain #toBytes as
   * bytes}.
   */
  public void saveValue(Object value, Path file) {
    write(encode(0, encoder -> encoder.putObject(value)), file);
  }

  /**
   * Reads what {@link #saveValue} wrote.
   *
   * @throws SaveException if the file is missing, damaged, newer, over 1 GiB or holds anything else
   */
  public <T> T loadValue(Class<T> type, Path file) {
    try (Scene noNodes = Scene.builder().build()) {
      return decode(
          noNodes,
          read(file),
          file.toString(),
          decoder -> {
            Object value = decoder.findObject(Object.class);
            if (!type.isInstance(value)) {
              throw new IllegalStateException("it holds no " + type.getSimpleName());
            }
            decoder.finish();
            return type.cast(value);
          });
    }
  }

  /**
   * Replaces the simulation of a scene, which has its systems already, with a saved one. All its
   * nodes and components are new objects; {@linkplain dev.bough.core.scene.Node#handle() handles}
   * carry over. Listeners hear of them as they do on {@linkplain Scene#restore restoring}, so
   * adapters are made afresh.
   *
   * @throws SaveException if the file is missing, damaged, newer, over 1 GiB or does not fit the
   *     game's types. The scene is then as it was
   */
  public void load(Scene scene, Path file) {
    load(scene, read(file), file.toString());
  }

  /** As {@link #load(Scene, Path)}, from bytes that errors call by a name. */
  public void load(Scene scene, byte[] bytes, String name) {
    scene.restore(decode(scene, bytes, name, decoder -> SceneArchive.read(scene, decoder)));
  }

  private SaveFile encode(Scene scene) {
    return encode(scene.size(), encoder -> SceneArchive.write(scene, encoder));
  }

  private SaveFile encode(int nodes, Consumer<Encoder> content) {
    Encoder encoder = new Encoder(catalogue, nodes);
    try {
      content.accept(encoder);
      return new SaveFile(encoder.finish());
    } catch (RuntimeException e) {
      throw new SaveException("Cannot save " + encoder.place() + ": " + reason(e), e);
    }
  }

  private <T> T decode(Scene scene, byte[] bytes, String name, Function<Decoder, T> content) {
    Decoder decoder = null;
    try {
      decoder = new Decoder(catalogue, scene, SaveFile.unwrap(bytes));
      return content.apply(decoder);
    } catch (RuntimeException e) {
      throw new SaveException(
          "Cannot load " + name + (decoder == null ? "" : decoder.place()) + ": " + reason(e), e);
    }
  }

  private static void write(SaveFile content, Path file) {
    try {
      AtomicFile.write(file, content::writeTo);
    } catch (IOException e) {
      throw new SaveException(
          "Cannot write " + file + ": " + e + ". Any earlier save is untouched.", e);
    }
  }

  private static byte[] read(Path file) {
    try {
      if (Files.size(file) > SaveFile.LARGEST + 64) {
        throw new SaveException(
            "Cannot load " + file + ": it is over 1 GiB, so it is no saved game.", null);
      }
      return Files.readAllBytes(file);
    } catch (NoSuchFileException e) {
      throw new SaveException("Cannot load " + file + ": there is no such file.", e);
    } catch (IOException e) {
      throw new SaveException("Cannot load " + file + ": " + e + ".", e);
    }
  }

  private static String reason(RuntimeException e) {
    String reason =
        e instanceof IllegalStateException && e.getMessage() != null
            ? e.getMessage()
            : e.toString();
    return reason.endsWith(".") || reason.endsWith("?") ? reason : reason + ".";
  }
}
