package wellplayed.tetris.ui.imports;

import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.StoredReplay;
import wellplayed.tetris.tetrio.RefusedGame;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.Rate;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** One player of a match: their rounds won, their figures over the whole match, and their board at a round's end. */
final class PlayerCard extends JPanel {
    private static final int REASON_WIDTH = 220;

    private final StoredReplay match;
    private final String player;
    private final BoardView board;
    private final JPanel boardArea = Widgets.clear(new BorderLayout());
    private final JLabel outcome = Widgets.label(" ", "muted");
    private final JCheckBox own = Widgets.checkBox("match.me", false);
    private final JButton watch;
    private final JButton review;

    PlayerCard(StoredReplay match, String player, Tiles tiles, Actions actions) {
        super(new BorderLayout());
        this.match = match;
        this.player = player;
        board = Widgets.named(new BoardView(tiles, false), Text.get("match.board", player));
        watch = Widgets.named(
                Widgets.primaryButton(Text.get("history.watch"), actions.watch()), Text.get("match.watch", player));
        review = Widgets.named(
                Widgets.button(Text.get("review.title"), actions.review()), Text.get("match.review", player));
        own.setSelected(match.isOwn(player));
        own.setToolTipText(Text.get("match.me.tip"));
        own.addActionListener(event -> actions.claim().accept(own.isSelected()));
        JPanel header = Widgets.spread(
                Widgets.column(0, Widgets.label(player, "title"), Widgets.named(own, Text.get("match.isMe", player))),
                Widgets.named(
                        Widgets.label(Text.number(match.winsOf(player)), "huge"),
                        Text.get("match.wins", match.winsOf(player))));
        JPanel body = Widgets.spread(boardArea, figures());
        JPanel footer = Widgets.spread(outcome, Widgets.line(watch, review));
        Widgets.styled(this, "card");
        add(Widgets.padded(
                Widgets.headed(Widgets.GAP, header, Widgets.footed(Widgets.GAP, body, footer)), Widgets.WIDE_GAP));
    }

    private JPanel figures() {
        List<Integer> rounds = match.rounds();
        long taken = rounds.stream()
                .filter(round -> match.side(round, player).isPresent())
                .count();
        String caption =
                taken == rounds.size() ? Text.get("match.whole") : Text.get("match.part", taken, rounds.size());
        JPanel figures = Widgets.column(Widgets.GAP, Widgets.centredLabel(caption, "muted"));
        JPanel compact = Widgets.column(0, Widgets.centredLabel(caption, "muted"));
        for (Rate rate : Rate.values()) {
            Stat stat = rate.of(match.performanceOf(player));
            JPanel figure = Widgets.figure(stat.name(), stat.value());
            figure.setToolTipText(stat.tip());
            figures.add(figure);
            JPanel line = Widgets.spread(Widgets.label(stat.name(), "muted"), Widgets.label(stat.value(), ""));
            line.setToolTipText(stat.tip());
            compact.add(line);
        }
        return whicheverFits(figures, compact);
    }

    /** Returns a panel that shows {@code large} if it has the height for that, and {@code compact} if not. */
    private static JPanel whicheverFits(JPanel large, JPanel compact) {
        CardLayout cards = new CardLayout();
        JPanel panel = new JPanel(cards) {
            @Override
            public void doLayout() {
                cards.show(this, getHeight() >= large.getPreferredSize().height ? "large" : "compact");
                super.doLayout();
            }
        };
        panel.setOpaque(false);
        panel.add(large, "large");
        panel.add(compact, "compact");
        return panel;
    }

    String player() {
        return player;
    }

    void setOwn(boolean isOwn) {
        own.setSelected(isOwn);
    }

    /** Shows the end of the player's game of a round, or why that game was refused. */
    void showRound(int round, Optional<TetrisGame> game) {
        game.ifPresent(board::showWithoutEffects);
        Widgets.replaceContent(
                boardArea, game.isPresent() ? board : new Paragraph(refusal(round), "muted", REASON_WIDTH));
        Optional<Boolean> won = match.winnerOf(round).map(player::equals);
        outcome.setText(Text.get(won.isEmpty() ? "match.open" : won.get() ? "match.won" : "match.lost", round));
        Widgets.styled(outcome, won.orElse(false) ? "good" : "muted");
        watch.setEnabled(game.isPresent());
        review.setEnabled(game.isPresent());
    }

    private String refusal(int round) {
        return match.refused().stream()
                .filter(game -> game.round() == round && game.player().equals(player))
                .map(RefusedGame::reason)
                .map(reason -> Text.get("match.refused", reason))
                .findFirst()
                .orElse(Text.get("match.missing"));
    }

    /** What the card's controls do. {@code claim} is told whether the user says that this player is them. */
    record Actions(Runnable watch, Runnable review, Consumer<Boolean> claim) {}
}
