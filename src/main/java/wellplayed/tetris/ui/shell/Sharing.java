package wellplayed.tetris.ui.shell;

import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;
import wellplayed.frame.FileDialogs;
import wellplayed.store.SafeFiles;
import wellplayed.task.Tasks;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.friend.Challenge;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Snapshot;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.tetrio.TetrioFile;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.text.Errors;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;

/** Imports and exports games and positions: as files, as fumens on the clipboard, and as images. */
public record Sharing(
        Navigator navigator,
        Routes routes,
        Session session,
        GameStore store,
        FileDialogs files,
        Tiles tiles,
        Consumer<List<FumenPage>> onFumen,
        Consumer<Challenge> onChallenge,
        Consumer<List<Path>> onReplays) {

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

    public void load() {
        session.interrupt();
        files.open("games", List.of(SaveFile.EXTENSION, "ttr", "ttrm"), file -> open(List.of(file)));
    }

    public void importReplays() {
        session.interrupt();
        files.openMany("replays", List.of("ttr", "ttrm"), onReplays);
    }

    /** Imports files if any of them is a replay or a folder, and otherwise opens the first as a saved game. */
    private void open(List<Path> chosen) {
        session.interrupt();
        if (chosen.stream().anyMatch(file -> TetrioFile.isReplay(file) || Files.isDirectory(file))) {
            onReplays.accept(chosen);
        } else {
            chosen.stream().findFirst().ifPresent(this::openSave);
        }
    }

    /** Opens a saved game: an unfinished one to continue it, and a finished one as a replay. */
    private void openSave(Path file) {
        Consumer<Attempt> show = game -> {
            if (game.canGoOn()) {
                session.load(game);
            } else {
                routes.watch(game);
            }
        };
        navigator.tasks().compute(() -> store.load(file), show, reason -> {
            showError("file.cannotOpen.title", Text.get("file.cannotOpen", file, reason));
        });
    }

    /** Opens the challenge, the fumen or the link to a fumen that is on the clipboard. */
    public void paste() {
        withClipboard(text -> {
            List<String> warnings = new ArrayList<>();
            Challenge.find(text).ifPresentOrElse(onChallenge, () -> onFumen.accept(Fumen.decode(text, warnings::add)));
            warnings.forEach(warning -> navigator.stage().notice(warning + "."));
        });
    }

    public void copyPosition() {
        if (refusesWithoutGame("share.nothing.copy")) {
            return;
        }
        session.interrupt();
        try {
            copy(Fumen.ofPosition(shownGame()));
        } catch (IllegalArgumentException e) {
            showError("share.cannotCopy", e.getMessage());
        }
    }

    public void copyGame() {
        if (refusesWithoutGame("share.nothing.copy")) {
            return;
        }
        SavedGame saved = SavedGame.of(wholeGame().game());
        Tasks.Work<String> encode = Tasks.refusing(() -> Fumen.ofGame(saved));
        navigator.tasks().compute(encode, this::copy, reason -> showError("share.cannotCopy", reason));
    }

    /** Opens the challenge that is on the clipboard, and nothing else that may be there. */
    void pasteChallenge() {
        withClipboard(text ->
                onChallenge.accept(Challenge.find(text).orElseThrow(() -> Errors.invalid("error.challenge.none"))));
    }

    private void withClipboard(Consumer<String> open) {
        session.interrupt();
        try {
            open.accept((String) clipboard().getData(DataFlavor.stringFlavor));
        } catch (IllegalArgumentException e) {
            showError("share.cannotPaste", e.getMessage());
        } catch (UnsupportedFlavorException | IOException | IllegalStateException e) {
            showError("share.cannotPaste", Text.get("share.noText"));
        }
    }

    public void copyChallenge() {
        if (refusesWithoutGame("share.nothing.copy")) {
            return;
        }
        session.interrupt();
        try {
            copy(Challenge.of(wholeGame()).text(), "challenge.copied");
        } catch (IllegalArgumentException e) {
            showError("share.cannotCopy", e.getMessage());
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

    /** Returns a handler that opens the files that are dropped on a component. */
    TransferHandler dropHandler() {
        return new TransferHandler() {
            @Override
            public boolean canImport(TransferSupport support) {
                return support.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
            }

            @Override
            public boolean importData(TransferSupport support) {
                try {
                    List<?> dropped =
                            (List<?>) support.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
                    open(dropped.stream().map(file -> ((File) file).toPath()).toList());
                    return !dropped.isEmpty();
                } catch (UnsupportedFlavorException | IOException e) {
                    return false;
                }
            }
        };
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
            clipboard().setContents(new StringSelection(text), null);
            navigator.stage().notice(Text.get(noticeKey));
        } catch (IllegalStateException e) {
            showError("share.cannotCopy", Text.get("share.busy"));
        }
    }

    private void showError(String titleKey, @Nullable String reason) {
        navigator.stage().open(Sheet.message(Text.get(titleKey), String.valueOf(reason)));
    }

    private static Clipboard clipboard() {
        return Toolkit.getDefaultToolkit().getSystemClipboard();
    }
}
