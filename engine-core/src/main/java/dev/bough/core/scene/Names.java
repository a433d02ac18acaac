package dev.bough.core.scene;

/** Names of classes as messages give them. */
final class Names {
  private Names() {}

  /** Returns the simple name, or for an anonymous class its name within its package. */
  static String of(Class<?> type) {
    String name = type.getName();
    return type.isAnonymousClass()
        ? name.substring(name.lastIndexOf('.') + 1)
        : type.getSimpleName();
  }
}
