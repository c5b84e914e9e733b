package wellplayed.tetris.training;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.tetris.coach.Fault;
import wellplayed.text.Resources;

/**
 * A short, playable lesson. Each is a JSON file in the resource folder {@code lessons}, which {@code docs/architecture.md}
 * describes.
 *
 * @param text its paragraphs, in which a name such as {@code {hard_drop}} stands for the player's key
 * @param treats the kinds of error that it helps with
 */
public record Lesson(
        String id, String title, List<String> text, Set<Fault> treats, Task demonstration, List<Task> tasks) {
    private static final List<Lesson> ALL =
            Resources.text("lessons/order.txt").lines().map(Lesson::read).toList();

    /** Returns the lessons, in the order in which they are best taken. */
    public static List<Lesson> all() {
        return ALL;
    }

    public static Lesson treating(Fault fault) {
        return ALL.stream()
                .filter(lesson -> lesson.treats.contains(fault))
                .findFirst()
                .orElseThrow();
    }

    public Optional<Lesson> next() {
        return ALL.stream().skip(ALL.indexOf(this) + 1L).findFirst();
    }

    /** Returns the name under which the tries at one of its tasks are stored. */
    public String idOf(int task) {
        return "lesson:" + id + ":" + (task + 1);
    }

    private static Lesson read(String id) {
        try {
            Fields file = new Fields(Json.parseObject(Resources.text("lessons/" + id + ".json")));
            return new Lesson(
                    id,
                    file.text("title"),
                    file.texts("text"),
                    file.texts("treats").stream()
                            .map(name -> Fault.valueOf(name.toUpperCase(Locale.ROOT)))
                            .collect(Collectors.toUnmodifiableSet()),
                    Task.read(file.object("demonstration")),
                    file.array("tasks").asList().stream()
                            .map(task -> Task.read(new Fields(task.getAsJsonObject())))
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
