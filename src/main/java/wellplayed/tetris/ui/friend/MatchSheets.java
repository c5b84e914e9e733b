package wellplayed.tetris.ui.friend;

import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.tetris.friend.FriendMatch;
import wellplayed.tetris.friend.LocalMatch;
import wellplayed.tetris.friend.Phase;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.MatchGame;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.friend.FriendScreens.Context;
import wellplayed.tetris.ui.play.HurryGuard;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** The sheets of a match between two people: one for each phase in which the games stand still. */
final class MatchSheets {
    /** Two names of this length and their score fit on one line. */
    private static final int NAME_LENGTH = 12;

    private final Context context;
    private final FriendMatch match;
    private final Friends friends;
    private final Paragraph news = new Paragraph("", "accent");

    MatchSheets(Context context, FriendMatch match) {
        this.context = context;
        this.match = match;
        friends = match.terms().friends();
    }

    /** Brings the line about the other side up to date, in whichever sheet is open. */
    void showNews() {
        if (!news.getText().equals(match.news())) {
            news.setText(match.news());
            context.navigator().stage().revalidate();
        }
        news.setVisible(!news.getText().isEmpty());
    }

    /** Returns a phase's sheet. The sheets that open in the middle of play have no button that a move's key could press. */
    Optional<Sheet> of(Phase phase) {
        Optional<Sheet> sheet = Optional.ofNullable(
                switch (phase) {
                    case PLAYING -> null;
                    case AGREED -> agreed();
                    case WAITING -> waiting(Text.get("network.waitingFor", friends.friend()), "");
                    case PAUSED -> paused();
                    case FRIEND_PAUSED -> waiting(Text.get("friends.paused", friends.friend()), "");
                    case LAGGING ->
                        waiting(Text.get("network.waitingFor", friends.friend()), Text.get("network.lagging.text"));
                    case RECONNECTING -> waiting(Text.get("network.dropped"), "");
                    case ROUND_OVER -> result(true);
                    case ENDED -> match.score().isRoundOver(match.game()) ? result(false) : ended();
                });
        sheet.ifPresent(HurryGuard::ignoreSpace);
        return sheet;
    }

    private Sheet begin(String title) {
        Match score = match.score();
        String terms = Text.get("friends.terms", Stat.rules(match.terms().rules()), friends.firstTo());
        String own =
                match instanceof LocalMatch ? Text.shorten(friends.player(), NAME_LENGTH) : Text.get("network.you");
        String line =
                Text.get("friends.score", own, score.won(), score.lost(), Text.shorten(friends.friend(), NAME_LENGTH));
        return new Sheet(title)
                .asQuestion()
                .onEscape(() -> {})
                .with(Widgets.column(
                        0,
                        new Paragraph(line, "title"),
                        new Paragraph(
                                handicap().map(text -> terms + ", " + text).orElse(terms), "muted")));
    }

    private Optional<String> handicap() {
        Friends stronger = friends.playerShare() < friends.friendShare() ? friends : friends.swapped();
        return Optional.of(Text.get("friends.handicap.of", stronger.player(), stronger.playerShare()))
                .filter(text -> friends.playerShare() != friends.friendShare());
    }

    private Sheet agreed() {
        Sheet sheet = begin(Text.get("network.agreed", friends.friend()));
        handicap().ifPresent(text -> sheet.with(new Paragraph(Text.get("friends.handicap.help"), "")));
        return withLeave(sheet.with(runningScore()).with(news).primary(Text.get("network.ready"), match::goOn));
    }

    private Sheet waiting(String title, String text) {
        Sheet sheet = begin(title).with(news);
        return withLeave(text.isEmpty() ? sheet : sheet.with(new Paragraph(text, "")));
    }

    private Sheet paused() {
        Runnable goOn = () -> match.setPaused(false);
        return withLeave(begin(Text.get("pause.paused"))
                .primary(Text.get("pause.resume"), goOn)
                .onEscape(goOn));
    }

    private Sheet ended() {
        Sheet sheet = begin(Text.get("friends.ended")).with(news);
        if (match.game().getLog().size() > 0) {
            sheet.with(Widgets.label(Text.get("network.kept"), "muted"));
        }
        return sheet.primary(Text.get("button.close"), context.navigator()::back)
                .onEscape(context.navigator()::back);
    }

    private Sheet result(boolean goesOn) {
        boolean isDecided = match.score().outcome() != 0;
        int lead = match.score().lead(match.game());
        String winner = lead > 0 ? friends.player() : friends.friend();
        String key = (lead > 0 && !(match instanceof LocalMatch) ? "network" : "friends")
                + (isDecided ? ".wonMatch" : ".wonRound");
        Sheet sheet = begin(lead == 0 ? Text.get("versus.drawn") : Text.get(key, winner));
        sheet.with(figures());
        if (isDecided) {
            sheet.with(runningScore()).onEscape(context.navigator()::back);
        }
        sheet.with(news).with(Widgets.line(Challenges.copyButton(context.copyChallenge())));
        if (goesOn) {
            sheet.primary(Text.get(isDecided ? "friends.rematch" : "versus.next"), match::goOn);
        }
        JButton review = Widgets.button(Text.get("review.title"), this::review);
        sheet.button(review)
                .button(Text.get("result.replay"), () -> context.routes().watch(match.round()));
        return withLeave(goesOn ? sheet : sheet.focusing(review));
    }

    /** Returns the two players' figures side by side. */
    private JComponent figures() {
        List<Stat> own = Stat.ofResult(match.game());
        List<Stat> theirs = Stat.ofResult(match.friendsGame());
        JPanel table = Widgets.column(2);
        for (int i = 0; i < own.size(); i++) {
            table.add(row(own.get(i).name(), own.get(i).value(), theirs.get(i).value()));
        }
        if (!match.game().getSetup().mode().hasRival() && friends.playerShare() != friends.friendShare()) {
            table.add(row(
                    Text.get("friends.counted"),
                    counted(match.game(), friends.playerShare()),
                    counted(match.friendsGame(), friends.friendShare())));
        }
        return table;
    }

    private static String counted(TetrisGame game, int share) {
        return Text.number(game.getTally().score() * share / Friends.FULL_SHARE);
    }

    private static JComponent row(String name, String own, String theirs) {
        return Widgets.row(
                Widgets.GAP,
                Widgets.centredLabel(own, "heading"),
                Widgets.centredLabel(name, "muted"),
                Widgets.centredLabel(theirs, "heading"));
    }

    private JComponent runningScore() {
        Paragraph text = new Paragraph(" ", "");
        context.showRunningScore(friends.player(), friends.friend(), text);
        return text;
    }

    private Sheet withLeave(Sheet sheet) {
        return sheet.button(Text.get("friends.leave"), () -> context.leave(match, context.navigator()::back));
    }

    /** Two people at one screen see both sides of the match. Someone alone sees their own round first. */
    void review() {
        Attempt round = match.round();
        if (match instanceof LocalMatch) {
            context.routes().reviewMatch(() -> MatchGame.upTo(round, context.archive()));
        } else {
            context.routes().review(round);
        }
    }
}
