package wellplayed.tetris.ui.imports;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javax.swing.JPanel;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Performance;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.MatchGame;
import wellplayed.tetris.records.StoredReplay;
import wellplayed.tetris.records.StoredReplay.Side;
import wellplayed.tetris.ui.board.Rate;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Pairing;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.DataTable;
import wellplayed.widget.DataTable.Column;
import wellplayed.widget.Widgets;

/** Shows an imported match: the two players side by side, with their boards at the end of the selected round. */
public final class MatchScreen extends TitledScreen {
    private static final int VISIBLE_ROUNDS = 5;

    /** The most of the content's height that the table of rounds may take. */
    private static final double TABLE_SHARE = 0.3;

    /** The widths for a pair such as "2.10 : 1.85", and for one such as "109.62 : 142.30". */
    private static final int SMALL_RATES_WIDTH = 88;

    private static final int LARGE_RATES_WIDTH = 124;

    private final Routes routes;
    private final GameArchive archive;
    private final List<String> players;
    private final List<PlayerCard> cards = new ArrayList<>();
    private final DataTable<Integer> rounds;
    private final StoredReplay match;

    public MatchScreen(Navigator navigator, Routes routes, GameArchive archive, Tiles tiles, StoredReplay match) {
        super(navigator, Text.get("match.title"));
        this.routes = routes;
        this.archive = archive;
        this.match = match;
        players = match.players();
        JPanel sides = Widgets.row(Widgets.GAP);
        for (String player : players) {
            PlayerCard.Actions actions =
                    new PlayerCard.Actions(() -> watch(player), () -> review(player), own -> claim(player, own));
            cards.add(new PlayerCard(match, player, tiles, actions));
        }
        cards.forEach(sides::add);
        rounds = new DataTable<>(Text.get("match.rounds"), columns(), VISIBLE_ROUNDS);
        rounds.setRows(match.rounds());
        rounds.selectRow(0);
        rounds.getSelectionModel().addListSelectionListener(event -> loadRound());
        rounds.onOpen(round -> players.stream()
                .filter(player -> match.side(round, player).isPresent())
                .findFirst()
                .ifPresent(this::watch));
        setContent(Widgets.footed(Widgets.GAP, sides, tableCard()));
        setTools(
                Widgets.label(Text.get("match.played", Text.minute(match.played())), "muted"),
                Widgets.button(
                        Text.get("matchReview.open"), () -> routes.reviewMatch(() -> MatchGame.of(match, archive))));
        setFirstFocus(rounds);
    }

    /** The table can scroll and the players' cards cannot, so it gives way in a low window. */
    private JPanel tableCard() {
        JPanel card = new JPanel(new BorderLayout()) {
            @Override
            public Dimension getPreferredSize() {
                Dimension wanted = super.getPreferredSize();
                return new Dimension(
                        wanted.width, Math.min(wanted.height, (int) (getParent().getHeight() * TABLE_SHARE)));
            }
        };
        card.add(Widgets.padded(Widgets.scrolling(rounds), Widgets.GAP));
        return Widgets.styled(card, "card");
    }

    @Override
    public void onShow() {
        loadRound();
    }

    private List<Column<Integer>> columns() {
        List<Column<Integer>> columns = new ArrayList<>(List.of(
                Column.text("match.round", Column.NARROW, String::valueOf),
                Column.text(
                        "match.winner",
                        Column.MEDIUM,
                        round -> match.winnerOf(round).orElse(Text.get("format.none"))),
                Column.number("figure.time", Column.NARROW, this::timeOf)));
        for (Rate rate : Rate.values()) {
            int width = rate == Rate.APM || rate == Rate.VS ? LARGE_RATES_WIDTH : SMALL_RATES_WIDTH;
            columns.add(Column.number(rate.key(), width, round -> bothSides(round, rate::format)));
        }
        return columns;
    }

    private String timeOf(int round) {
        return players.stream()
                .flatMap(player -> match.side(round, player).stream())
                .map(side -> side.performance().steps())
                .max(Long::compare)
                .map(GameTime::seconds)
                .orElse(Text.get("format.none"));
    }

    /** Returns a figure of the left player and of the right one, as in "2.10 : 1.85". */
    private String bothSides(int round, Function<Performance, String> figure) {
        List<String> values = players.stream()
                .map(player -> match.side(round, player)
                        .map(Side::performance)
                        .map(figure)
                        .orElse(Text.get("format.none")))
                .toList();
        return String.join(" : ", values);
    }

    private void loadRound() {
        int round = selectedRound();
        navigator.tasks().inDatabase(() -> gamesOf(round), loaded -> {
            if (round == selectedRound()) {
                cards.forEach(card -> card.showRound(round, Optional.ofNullable(loaded.get(card.player()))));
            }
        });
    }

    private int selectedRound() {
        return rounds.selected().orElse(match.rounds().get(0));
    }

    private Map<String, TetrisGame> gamesOf(int round) throws IOException {
        Map<String, TetrisGame> loaded = new HashMap<>();
        for (Side side : match.sides()) {
            if (side.round() == round) {
                loaded.put(side.player(), archive.saved(side.game()).play());
            }
        }
        return loaded;
    }

    private void watch(String player) {
        int round = selectedRound();
        String rival = players.stream()
                .filter(other -> !other.equals(player))
                .findFirst()
                .orElse("");
        withGameOf(
                player,
                (game, games) ->
                        routes.watch(game, new Pairing(round, player, rival, Optional.ofNullable(games.get(rival)))));
    }

    private void review(String player) {
        String name = Text.get("match.side", player, selectedRound());
        withGameOf(player, (game, games) -> routes.review(game, name));
    }

    /** Loads the selected round, and passes on a player's game and both games by player. A refused game does nothing. */
    private void withGameOf(String player, BiConsumer<Attempt, Map<String, TetrisGame>> action) {
        int round = selectedRound();
        navigator.tasks().inDatabase(() -> gamesOf(round), games -> {
            if (games.containsKey(player)) {
                action.accept(Attempt.unranked(games.get(player)), games);
            }
        });
    }

    private void claim(String player, boolean own) {
        Optional<String> name = Optional.of(player).filter(chosen -> own);
        Runnable mark =
                () -> cards.forEach(card -> card.setOwn(own && card.player().equals(player)));
        navigator.tasks().updateDatabase(() -> archive.imports().setOwn(name, players), mark, reason -> {
            cards.get(players.indexOf(player)).setOwn(!own);
            navigator.stage().explainFailure(reason);
        });
    }
}
