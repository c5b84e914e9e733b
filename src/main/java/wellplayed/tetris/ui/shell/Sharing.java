package wellplayed.tetris.ui.shell;

import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.time.Instant;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import wellplayed.frame.FileDialogs;
import wellplayed.store.SafeFiles;
import wellplayed.task.Tasks;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.friend.Challenge;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Snapshot;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;

/** Lets the player take a game or a position elsewhere: as a file, as text on the clipboard, or as an image. */
public record Sharing(Navigator navigator, Session session, GameStore store, FileDialogs files, Tiles tiles) {

    /** Returns the position on the screen, or the session's game if the screen shows none. */
    TetrisGame shownGame() {
        return navigator.front().shownGame().orElse(session.game());
    }

    private Attempt wholeGame() {
        return navigator.front().wholeGame().orElse(session.attempt());
    }

    public void save() {
        if (refusesWithoutGame("share.nothing.save")) {
            return;
        }
        session.interrupt();
        Snapshot snapshot = wholeGame().snapshot();
        String name = Text.get("file.gameName", Text.day(Instant.now()));
        files.save(name, SaveFile.EXTENSION, file -> store.save(file, snapshot));
    }

    public void copyPosition() {
        if (refusesWithoutGame("share.nothing.copy")) {
            return;
        }
        session.interrupt();
        try {
            copy(Fumen.ofPosition(shownGame()));
        } catch (IllegalArgumentException e) {
            showCannotCopy(e.getMessage());
        }
    }

    public void copyGame() {
        if (refusesWithoutGame("share.nothing.copy")) {
            return;
        }
        SavedGame saved = SavedGame.of(wholeGame().game());
        Tasks.Work<String> encode = Tasks.refusing(() -> Fumen.ofGame(saved));
        navigator.tasks().compute(encode, this::copy, reason -> showCannotCopy(reason));
    }

    public void copyChallenge() {
        if (refusesWithoutGame("share.nothing.copy")) {
            return;
        }
        session.interrupt();
        try {
            copy(Challenge.of(wholeGame()).text(), "challenge.copied");
        } catch (IllegalArgumentException e) {
            showCannotCopy(e.getMessage());
        }
    }

    public void exportPicture() {
        if (refusesWithoutGame("share.nothing.export")) {
            return;
        }
        BufferedImage picture = BoardView.pictureOf(shownGame(), tiles);
        files.save(Text.get("share.pictureName"), "png", file -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            ImageIO.write(picture, "png", bytes);
            SafeFiles.write(file, bytes.toByteArray());
        });
    }

    /** Tells whether no game is on the screen and none has been started, and if so, says that to the player. */
    private boolean refusesWithoutGame(String noticeKey) {
        boolean none = navigator.front().shownGame().isEmpty() && session.state() == Session.State.IDLE;
        if (none) {
            navigator.stage().notice(Text.get(noticeKey));
        }
        return none;
    }

    void copy(String text) {
        copy(text, text.startsWith("v115@") ? "share.copied" : "share.copied.text");
    }

    private void copy(String text, String noticeKey) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
            navigator.stage().notice(Text.get(noticeKey));
        } catch (IllegalStateException e) {
            showCannotCopy(Text.get("share.busy"));
        }
    }

    private void showCannotCopy(@Nullable String reason) {
        navigator.stage().open(Sheet.message(Text.get("share.cannotCopy"), String.valueOf(reason)));
    }
}
