package wellplayed.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.format.StateReport;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/** Converts a fumen's pages to and from the JSON that {@code fumen decode} prints and {@code fumen encode} reads. */
final class PagesJson {
    /** The character limit for a well, which is several times what the tallest well needs. */
    private static final int MAX_WELL_LENGTH = 2_000;

    /** A file may have the fumen that its pages came from beside them. */
    private static final List<String> FILE_KEYS = List.of("pages", "fumen");

    private static final List<String> PAGE_KEYS = List.of("well", "brick", "comment");
    private static final List<String> BRICK_KEYS = List.of("type", "cells");

    private final Set<String> warned = new HashSet<>();
    private final Consumer<String> warnings;

    private PagesJson(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    static Map<String, Object> fields(List<FumenPage> pages) {
        return Map.of("pages", pages.stream().map(PagesJson::fields).toList());
    }

    private static Map<String, @Nullable Object> fields(FumenPage page) {
        Optional<Object> brick = page.brick().map(placed -> StateReport.brick(placed.shape(), placed.cells()));
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("well", page.well());
        fields.put("brick", brick.orElse(null));
        fields.put("comment", page.comment());
        return fields;
    }

    /**
     * Parses pages. Their {@code brick} and {@code comment} fields are optional, and keys may be in any letter case.
     *
     * @param warnings is told once about each unknown key
     * @throws IOException if the text is not JSON
     * @throws IllegalArgumentException if a field is invalid; the message names the page and the field
     */
    static List<FumenPage> parse(String text, Consumer<String> warnings) throws IOException {
        return new PagesJson(warnings).parsePages(new Fields(Json.parseObject(text)));
    }

    private List<FumenPage> parsePages(Fields file) {
        List<FumenPage> pages = new ArrayList<>();
        for (JsonElement page : known(file, FILE_KEYS).array("pages")) {
            try {
                pages.add(parsePage(page));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(Text.get("error.pages.page", pages.size() + 1, e.getMessage()), e);
            }
        }
        return pages;
    }

    private Fields known(Fields fields, List<String> keys) {
        return fields.withKeys(keys, unknown -> {
            if (warned.add(unknown)) {
                warnings.accept(Text.get("warning.pages.key", unknown, String.join(", ", keys)));
            }
        });
    }

    private FumenPage parsePage(JsonElement element) {
        if (!(element instanceof JsonObject object)) {
            throw Errors.invalid("error.pages.notObject");
        }
        Fields page = known(new Fields(object), PAGE_KEYS);
        return new FumenPage(
                parseWell(page.texts("well")),
                page.optionalObject("brick").map(brick -> parseBrick(known(brick, BRICK_KEYS))),
                page.has("comment") ? page.text("comment") : "");
    }

    private static List<String> parseWell(List<String> typed) {
        String text = String.join("/", typed);
        if (text.length() > MAX_WELL_LENGTH) {
            throw Errors.invalid("error.pages.largeWell", text.length());
        }
        List<String> rows = Notation.parseWell(text);
        if (rows.size() > typed.size()) {
            throw Errors.invalid("error.pages.wellRows");
        }
        return rows;
    }

    private static FumenPage.Brick parseBrick(Fields brick) {
        String type = brick.text("type").strip();
        Optional<Shape> shape = type.length() == 1 ? Shape.ofLetter(type.charAt(0)) : Optional.empty();
        return new FumenPage.Brick(
                shape.orElseThrow(() -> Errors.invalid("error.pages.type")),
                brick.array("cells").asList().stream().map(PagesJson::parseCell).toList());
    }

    private static Cell parseCell(JsonElement element) {
        if (!(element instanceof JsonArray pair) || pair.size() != 2) {
            throw Errors.invalid("error.pages.cells");
        }
        return new Cell(coordinate("x", pair.get(0)), coordinate("y", pair.get(1)));
    }

    private static int coordinate(String name, JsonElement value) {
        JsonObject named = new JsonObject();
        named.add(name, value);
        return new Fields(named).count(name);
    }
}
