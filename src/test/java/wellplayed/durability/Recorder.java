package wellplayed.durability;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.testing.Games;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.session.Session;

/**
 * A window without a screen, which is there to be killed. It plays solo games and matches through a real session, and
 * prints a line whenever the disk thread has got past a point of a game: {@code seed moves rival lost ended}.
 */
public final class Recorder {
    private final ExecutorService eventThread = Executors.newSingleThreadExecutor();
    private final Tasks tasks = new Tasks(eventThread, Recorder::fail);
    private final Session session;

    private Recorder(Path folder) {
        GameStore store = new GameStore(folder, System.err::println);
        session = new Session(new TetrisGame(), store, new Settings(folder, Recorder::fail, tasks::write), tasks);
    }

    /** Takes the data folder, the first seed, and the number of games. Every third game is a whole match. */
    public static void main(String[] args) throws Exception {
        Recorder window = new Recorder(Path.of(args[0]));
        CompletableFuture<Boolean> recovered = new CompletableFuture<>();
        window.eventThread.execute(() -> window.session.recover(() -> recovered.complete(true)));
        recovered.join();
        window.playOut();
        long first = Long.parseLong(args[1]);
        for (long seed = first; seed < first + Long.parseLong(args[2]); seed++) {
            Attempt game = seed % 3 == 0
                    ? Attempt.ranked(Setup.of(Mode.VERSUS, seed)).against("rival" + seed)
                    : Attempt.ranked(Setup.classic(seed));
            window.step(() -> window.session.play(game));
            window.playOut();
        }
        window.step(window.session::close);
        window.tasks.finish();
        System.exit(0);
    }

    /** Plays the game in hand to its end, and then the remaining rounds of its match. */
    private void playOut() throws Exception {
        while (session.state() != Session.State.IDLE && (!session.game().isOver() || session.canGoOn())) {
            step(session::goOn);
            for (String moves : List.of("left wait*9 drop", "right wait*9 drop", "drop*99")) {
                step(() -> {
                    Games.play(session.game(), moves);
                    session.autosave();
                });
                System.out.println(progress());
            }
        }
    }

    private String progress() {
        Optional<Match> match = session.attempt().match();
        return String.format(
                "%d %d %s %d %b",
                session.game().getSetup().seed(),
                session.game().getLog().size(),
                match.map(Match::rival).orElse("-"),
                match.map(Match::lost).orElse(0),
                session.game().isOver());
    }

    /** Acts on the event thread, and waits for the disk thread, but never for the database. */
    private void step(Runnable action) throws Exception {
        CompletableFuture<Boolean> written = new CompletableFuture<>();
        eventThread.submit(action).get();
        tasks.write(() -> written.complete(true));
        written.get();
    }

    private static void fail(String reason) {
        System.out.println("failed: " + reason);
        Runtime.getRuntime().halt(1);
    }
}
