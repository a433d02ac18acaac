package dev.bough.core.save;

import dev.bough.core.state.Constant;
import dev.bough.core.state.Containers;
import dev.bough.core.state.StateFields;
import dev.bough.core.state.Stateful;
import dev.bough.core.state.Wiring;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** How one {@link Encoder} writes the objects of a class. */
final class Form {
  final boolean isPlain;
  final boolean isWiring;
  final boolean isStateful;

  /** Their kind, if they are collections or maps of the JDK. */
  final @Nullable String collection;

  /** The type's number in the file, or -1 until it has been described there. */
  int number = -1;

  /** The fields in the order of that description. */
  Field[] fields = {};

  private final Class<?> javaClass;
  private final @Nullable SavedType type;

  Form(Class<?> javaClass, @Nullable SavedType type) {
    this.javaClass = javaClass;
    this.type = type;
    isPlain = Containers.isPlainValue(javaClass);
    isWiring = Wiring.class.isAssignableFrom(javaClass);
    isStateful = Stateful.class.isAssignableFrom(javaClass) && !javaClass.isRecord();
    collection =
        Containers.isContainer(javaClass) && StateFields.isOfTheJdk(javaClass)
            ? CollectionKinds.of(javaClass)
            : null;
  }

  /** Returns the registered type, or says why there is none. */
  SavedType type() {
    if (type != null) {
      return type;
    }
    if (javaClass.isHidden() || javaClass.isAnonymousClass()) {
      throw new IllegalStateException(
          "a lambda or an anonymous class cannot be saved. Send an event instead, or register it with saves.constant");
    }
    if (StateFields.isOfTheJdk(javaClass) || Constant.class.isAssignableFrom(javaClass)) {
      throw new IllegalStateException(
          "a "
              + javaClass.getName()
              + " cannot be saved as it is. Make the field transient, or use saves.constant or saves.convert");
    }
    throw new IllegalStateException(
        javaClass.getName()
            + " is not registered. Add saves.register(\"a-stable-name\", "
            + javaClass.getSimpleName()
            + ".class)");
  }

  /** Refuses a class whose objects would not come back whole. */
  void requireWhole() {
    if (type().conversion != null) {
      return;
    }
    if (isStateful) {
      StateFields.requireReadable(javaClass);
    } else if (Containers.hidesContents(javaClass)) {
      throw new IllegalStateException(
          "a "
              + javaClass.getName()
              + " keeps its contents in transient fields. Use one of the JDK's own collections, or saves.convert");
    }
  }
}
