package dev.bough.core.storage;

/**
 * Something that went wrong with a player's file, and that the game carried on from.
 *
 * @param kind what happened
 * @param document the name of the document
 * @param message one line that gives the file, the cause and what was done about it
 */
public record StorageProblem(Kind kind, String document, String message) {
  /** What happened. */
  public enum Kind {
    /** The file could not be understood. It was renamed, and the defaults are in use. */
    DAMAGED,
    /** A newer version of the game wrote the file. It stays as it is. */
    NEWER,
    /** The system refused to read the file. The defaults are in use. */
    UNREADABLE,
    /** The system refused to write the file, as on a full disk. The old content remains. */
    UNWRITABLE
  }

  @Override
  public String toString() {
    return message;
  }
}
