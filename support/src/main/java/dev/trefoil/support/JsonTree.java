package dev.trefoil.support;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Users' JSON, as Gson reads it. */
final class JsonTree {
  private static final int MAX_DEPTH = 64;

  private JsonTree() {}

  /** Returns nothing unless the whole text is one sound value, at most 64 deep. */
  static Optional<JsonElement> parse(String text) {
    try (JsonReader reader = new JsonReader(new StringReader(text))) {
      reader.setStrictness(Strictness.STRICT);
      reader.setNestingLimit(MAX_DEPTH);
      JsonElement root = JsonParser.parseReader(reader);
      return reader.peek() == JsonToken.END_DOCUMENT ? Optional.of(root) : Optional.empty();
    } catch (IOException | JsonParseException malformed) {
      return Optional.empty();
    }
  }

  /** Returns a member that is a string, or else "". */
  static String string(JsonObject object, String name) {
    return string(object.get(name));
  }

  /** Returns a value that is a string, or else "". */
  static String string(@Nullable JsonElement value) {
    return value != null && value.isJsonPrimitive() && value.getAsJsonPrimitive().isString()
        ? value.getAsString()
        : "";
  }
}
