package wellplayed.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.ReviewPage;
import wellplayed.tetris.coach.ReviewReport;
import wellplayed.tetris.tetrio.ImportedGame;
import wellplayed.tetris.tetrio.RefusedGame;
import wellplayed.text.Text;

/** The reviews of several games of a TETR.IO match, as JSON fields, as lines of text or as one HTML page. */
record MatchReview(List<Game> games, List<RefusedGame> refused) {
    Map<String, Object> fields() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("games", games.stream().map(Game::fields).toList());
        fields.put("refused", refused);
        return fields;
    }

    /** Returns a line for each game, with its accuracy or the reason why it was refused. */
    List<String> summary() {
        List<String> lines = new ArrayList<>();
        games.forEach(game -> lines.add(game.chapter().summary()));
        refused.forEach(game -> lines.add(game.describe()));
        return lines;
    }

    /** Returns the summary, and then each game's whole review. */
    List<String> lines() {
        List<String> lines = summary();
        for (Game game : games) {
            lines.addAll(
                    List.of("", Text.get("tetrio.review.heading", game.chapter().title())));
            lines.addAll(ReviewReport.lines(game.review()));
        }
        return lines;
    }

    String page() {
        return ReviewPage.of(
                games.stream().map(Game::chapter).toList(),
                refused.stream().map(RefusedGame::describe).toList());
    }

    /** One game, with its review. */
    record Game(ImportedGame imported, Review review) {
        ReviewPage.Chapter chapter() {
            return new ReviewPage.Chapter(Text.get("tetrio.review.game", imported.round(), imported.player()), review);
        }

        Map<String, Object> fields() {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("round", imported.round());
            fields.put("player", imported.player());
            fields.putAll(ReviewReport.fields(review));
            return fields;
        }
    }
}
