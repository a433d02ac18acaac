package dev.bough.core.save;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the saved fields of one version of a type into those of the next. */
@FunctionalInterface
public interface Migration {
  /**
   * Renames, removes, adds or changes entries. Numbers are converted to each field's type later.
   */
  void apply(Map<String, @Nullable Object> fields);

  /** Returns a migration for a renamed field. */
  static Migration rename(String from, String to) {
    return fields -> {
      if (fields.containsKey(from)) { // A file may be older than the field.
        fields.put(to, fields.remove(from));
      }
    };
  }

  /** Returns a migration for a field that is gone. */
  static Migration drop(String field) {
    return fields -> fields.remove(field);
  }
}
