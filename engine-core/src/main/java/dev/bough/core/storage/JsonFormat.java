package dev.bough.core.storage;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.exc.InvalidDefinitionException;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a value into <code>{"version": N, "data": {...}}</code> and back. */
final class JsonFormat<T> {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .visibility(PropertyAccessor.FIELD, Visibility.ANY)
          .visibility(PropertyAccessor.GETTER, Visibility.NONE)
          .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
          .visibility(PropertyAccessor.SETTER, Visibility.NONE)
          .enable(SerializationFeature.INDENT_OUTPUT)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  private final Class<T> type;
  private final List<Consumer<ObjectNode>> migrations;
  private final T defaults;
  private @Nullable ObjectNode defaultTree;

  /** The file is not what this format wrote. */
  static final class DamagedException extends Exception {
    private static final long serialVersionUID = 1;

    DamagedException(String cause) {
      super(cause.replaceAll("\\s+", " "));
    }
  }

  /** The file has a version that this game does not know. */
  static final class NewerException extends Exception {
    private static final long serialVersionUID = 1;

    NewerException(String found, int known) {
      super(
          "is from a newer game: it has version " + found + ", and this one reads up to " + known);
    }
  }

  JsonFormat(Class<T> type, T defaults, List<Consumer<ObjectNode>> migrations) {
    this.type = type;
    this.migrations = migrations;
    this.defaults = defaults;
  }

  byte[] write(T value) {
    ObjectNode root = MAPPER.createObjectNode().put("version", version());
    root.set("data", toTree(value));
    try {
      byte[] bytes = MAPPER.writeValueAsBytes(root);
      if (bytes.length > Document.MAX_BYTES) {
        throw unstorable("its JSON is " + tooLarge());
      }
      return bytes;
    } catch (JsonProcessingException e) {
      throw unstorable(e);
    }
  }

  T read(byte[] bytes) throws DamagedException, NewerException {
    if (bytes.length > Document.MAX_BYTES) {
      throw new DamagedException(tooLarge());
    }
    try {
      ObjectNode data = migrate(MAPPER.readTree(bytes));
      fillIn(data, JsonPointer.empty(), MAPPER.constructType(type));
      return MAPPER.treeToValue(data, type);
    } catch (InvalidDefinitionException e) {
      // The fault is the game's, so the player's file stays where it is.
      throw unstorable(e);
    } catch (JsonProcessingException e) {
      defaultTree(); // So it does if the type could not read even its defaults.
      throw new DamagedException(describe(e));
    } catch (IOException e) {
      throw new DamagedException(e.toString());
    }
  }

  private ObjectNode migrate(JsonNode root) throws DamagedException, NewerException {
    JsonNode found = root.path("version");
    if (found.isIntegralNumber() && found.doubleValue() > version()) {
      throw new NewerException(found.asText(), version());
    }
    if (!found.isInt() || found.intValue() < 1 || !(root.path("data") instanceof ObjectNode data)) {
      throw new DamagedException(
          root.isMissingNode()
              ? "it is empty"
              : "it needs a \"version\" from 1 and a \"data\" object");
    }
    for (int from = found.intValue(); from < version(); from++) {
      try {
        migrations.get(from - 1).accept(data);
      } catch (RuntimeException e) {
        throw new DamagedException("the migration to version " + (from + 1) + " threw " + e);
      }
    }
    return data;
  }

  /** Gives absent fields their defaults. Maps are left alone: an absent key was removed. */
  private void fillIn(ObjectNode data, JsonPointer place, JavaType type) throws DamagedException {
    if (type.isContainerType()) {
      return;
    }
    for (BeanPropertyDefinition field :
        MAPPER.getSerializationConfig().introspect(type).findProperties()) {
      JsonNode value = data.get(field.getName());
      JsonPointer below = place.appendProperty(field.getName());
      if (value != null && value.isNull() && field.getRawPrimaryType().isPrimitive()) {
        throw new DamagedException("\"" + field.getName() + "\" cannot be null");
      }
      if (value == null && !defaultTree().at(below).isMissingNode()) {
        data.set(field.getName(), defaultTree().at(below));
      } else if (value instanceof ObjectNode inner) {
        fillIn(inner, below, field.getPrimaryType());
      }
    }
  }

  /**
   * Writes the defaults when first needed: reading a whole file loads none of Jackson's writers.
   */
  private ObjectNode defaultTree() {
    if (defaultTree == null) {
      defaultTree = toTree(defaults);
    }
    return defaultTree;
  }

  /** Also reads the result back, so that nothing is saved that could not be loaded. */
  private ObjectNode toTree(T value) {
    try {
      if (!(MAPPER.readTree(MAPPER.writeValueAsBytes(value)) instanceof ObjectNode tree)) {
        throw unstorable("it is not an object with fields. Wrap it in a record");
      }
      MAPPER.treeToValue(tree, type);
      return tree;
    } catch (IOException e) {
      throw unstorable(e);
    }
  }

  private int version() {
    return migrations.size() + 1;
  }

  private static String describe(JsonProcessingException e) {
    StringBuilder place = new StringBuilder();
    JsonLocation location = e.getLocation();
    if (e instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
      place.append("data");
      for (JsonMappingException.Reference step : mapping.getPath()) {
        place.append(
            step.getIndex() >= 0 ? "[" + step.getIndex() + "]" : "." + step.getFieldName());
      }
      place.append(": ");
    } else if (location != null && location.getLineNr() > 0) {
      place.append("line ").append(location.getLineNr()).append(": ");
    }
    return place + e.getOriginalMessage().replaceAll(" ?\\([^(]*\\[Source: .*", "");
  }

  private static String tooLarge() {
    return "larger than the limit of " + (Document.MAX_BYTES >> 20) + " MiB";
  }

  private IllegalArgumentException unstorable(IOException cause) {
    String reason =
        cause instanceof JsonProcessingException json ? describe(json) : cause.toString();
    IllegalArgumentException failure =
        unstorable(reason + ". Use records, numbers, strings, enums, lists and maps");
    failure.initCause(cause);
    return failure;
  }

  private IllegalArgumentException unstorable(String reason) {
    return new IllegalArgumentException("Cannot store " + type.getName() + ": " + reason + ".");
  }
}
