package wellplayed.tetris.friend;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import wellplayed.tetris.bot.Rival;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/**
 * A game's mode and bricks, with a figure to beat. It travels as a short text, which {@code docs/friends.md} describes.
 *
 * @param figure the steps of a race, or 0 if its goal was not reached; the attack in versus; and otherwise the score
 * @param rival the id of the built-in bot in versus. It is empty if the player's own choice of rival will do
 */
public record Challenge(Setup setup, long figure, String rival) {
    private static final String START = "wellplayed:";
    private static final String FORMAT = "1";
    private static final int CHECK_MASK = 0xffff;

    /** A chat program may wrap a long word, or put invisible marks into it. */
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\p{Cf}]+");

    private static final Pattern CODE = Pattern.compile(START
            + "(?<body>(?<format>\\d{1,4})/(?<mode>\\w{1,20})/(?<rules>\\w{1,20})/(?<level>\\d{1,3})/(?<seed>\\w{1,13})"
            + "/(?<figure>\\d{1,18})/(?:vs-(?<rival>[\\w@]{1,20})/)?)(?<check>\\p{XDigit}{4})");

    /** Tells whether a game can be a challenge. Others could not play the same bricks if it was edited or imported. */
    public static boolean isPossible(TetrisGame game) {
        return game.getSetup().isStandard()
                && !game.getSetup().mode().isPractice()
                && !game.getTally().isImported();
    }

    /** Tells whether a game can be raced, which takes one that was played alone. */
    public static boolean hasGhost(Attempt played) {
        return isPossible(played.game())
                && played.match().isEmpty()
                && !played.game().getSetup().mode().hasRival();
    }

    /** Makes a challenge of a game, or throws an {@link IllegalArgumentException} that says why it cannot be one. */
    public static Challenge of(Attempt played) {
        if (!isPossible(played.game())) {
            throw Errors.invalid("error.challenge.unfit");
        }
        String rival = played.match()
                .map(Match::rival)
                .flatMap(Rival::ofId)
                .map(Rival::id)
                .orElse("");
        return new Challenge(played.game().getSetup(), figureOf(played.game()), rival);
    }

    private static long figureOf(TetrisGame game) {
        Tally tally = game.getTally();
        if (game.getSetup().mode().isRace()) {
            return tally.isGoalReached() ? tally.steps() : 0;
        }
        return game.getSetup().mode().hasRival() ? tally.attack() : tally.score();
    }

    /**
     * Finds the challenge in a text. It is empty if the text has none.
     *
     * @throws IllegalArgumentException with a message for the player, if the challenge is damaged or from a later release
     */
    public static Optional<Challenge> find(String text) {
        String plain = SPACE.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
        Matcher code = CODE.matcher(plain);
        if (code.find() && code.group("check").equals(checkOf(code.group("body")))) {
            return Optional.of(read(code));
        } else if (Pattern.compile(START + "\\d").matcher(plain).find()) {
            throw Errors.invalid(plain.contains(START + FORMAT) ? "error.challenge.damaged" : "error.challenge.newer");
        }
        return Optional.empty();
    }

    private static Challenge read(Matcher code) {
        Optional<Mode> mode = Mode.ofId(code.group("mode")).filter(known -> !known.isPractice());
        Optional<RuleSet> rules = RuleSet.ofId(code.group("rules"));
        String rival = Objects.toString(code.group("rival"), "");
        boolean knowsRival = rival.isEmpty()
                || (Rival.ofId(rival).isPresent() && mode.filter(Mode::hasRival).isPresent());
        if (!code.group("format").equals(FORMAT) || mode.isEmpty() || rules.isEmpty() || !knowsRival) {
            throw Errors.invalid("error.challenge.newer");
        }
        long seed = seedOf(code.group("seed"));
        Setup setup = Setup.of(rules.get(), mode.get(), seed).withLevel(Integer.parseInt(code.group("level")));
        return new Challenge(setup, Long.parseLong(code.group("figure")), rival);
    }

    private static long seedOf(String digits) {
        try {
            return Long.parseUnsignedLong(digits, Character.MAX_RADIX);
        } catch (NumberFormatException e) {
            throw Errors.invalid("error.challenge.damaged");
        }
    }

    private static String checkOf(String body) {
        CRC32 crc = new CRC32();
        crc.update(body.getBytes(StandardCharsets.UTF_8));
        return String.format("%04x", crc.getValue() & CHECK_MASK);
    }

    /** Returns the text to send: a sentence for the friend, and a code for the program. */
    public String text() {
        String body = String.join(
                "/",
                FORMAT,
                setup.mode().id(),
                setup.rules().id(),
                String.valueOf(setup.level()),
                Long.toUnsignedString(setup.seed(), Character.MAX_RADIX),
                String.valueOf(figure),
                rival.isEmpty() ? "" : "vs-" + rival + "/");
        String key = figure > 0
                ? "challenge.text"
                : setup.mode().isRace() ? "challenge.text.unfinished" : "challenge.text.zero";
        return Text.get(key, describeFigure(), Text.of("mode", setup.mode()), START + body + checkOf(body));
    }

    /** Returns the figure without a unit, as it stands beside the board. */
    public String shortFigure() {
        if (setup.mode().isRace()) {
            return figure == 0 ? Text.get("challenge.anyTime") : GameTime.exact(figure);
        }
        return Text.number(figure);
    }

    /** Returns the figure with its unit, as in "12,400 points". */
    public String describeFigure() {
        return setup.mode().isRace()
                ? shortFigure()
                : Text.get(setup.mode().hasRival() ? "challenge.attack" : "result.points", figure);
    }

    /** Starts a game with the challenge's bricks. It is not ranked, since its seed is known. */
    public Attempt start() {
        Attempt game = Attempt.unranked(new TetrisGame(setup));
        return rival.isEmpty() ? game : game.against(rival);
    }

    /** Returns 1 if a game has beaten the figure, 0 if it has matched it, and -1 if it has fallen short. */
    public int compare(TetrisGame game) {
        long own = figureOf(game);
        if (!setup.mode().isRace()) {
            return Long.compare(own, figure);
        }
        return own == 0 ? -1 : figure == 0 ? 1 : Long.compare(figure, own);
    }

    /** Says by how much a game has beaten the figure, or has missed it. */
    public String describeMargin(TetrisGame game) {
        long own = figureOf(game);
        if (own == figure || (setup.mode().isRace() && (own == 0 || figure == 0))) {
            return Text.get("challenge.figure", describeFigure());
        }
        String margin = new Challenge(setup, Math.abs(own - figure), rival).describeFigure();
        return Text.get(compare(game) > 0 ? "challenge.ahead" : "challenge.behind", margin, shortFigure());
    }
}
