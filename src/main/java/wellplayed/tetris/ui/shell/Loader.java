package wellplayed.tetris.ui.shell;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;
import wellplayed.frame.FileDialogs;
import wellplayed.task.Tasks;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.friend.Challenge;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.ImportArchive;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.tetrio.TetrioFile;
import wellplayed.tetris.ui.imports.ImportDialog;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Errors;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;

/** Opens what the player brings in: chosen or dropped files, and fumens and challenges from the clipboard. */
public record Loader(
        Screens screens, Navigator navigator, Session session, GameStore store, FileDialogs files, Tasks windowTasks) {

    public void load() {
        session.interrupt();
        files.open("games", List.of(SaveFile.EXTENSION, "ttr", "ttrm"), file -> open(List.of(file)));
    }

    public void importReplays() {
        session.interrupt();
        files.openMany("replays", List.of("ttr", "ttrm"), this::importReplays);
    }

    /** Imports files if any of them is a replay or a folder, and otherwise opens the first as a saved game. */
    private void open(List<Path> chosen) {
        session.interrupt();
        if (chosen.stream().anyMatch(file -> TetrioFile.isReplay(file) || Files.isDirectory(file))) {
            importReplays(chosen);
        } else {
            chosen.stream().findFirst().ifPresent(this::openSave);
        }
    }

    /** Opens a saved game: an unfinished one to continue it, and a finished one as a replay. */
    private void openSave(Path file) {
        Consumer<Attempt> show = game -> {
            if (game.canGoOn()) {
                resume(game);
            } else {
                screens.watch(game);
            }
        };
        navigator.tasks().compute(() -> store.load(file), show, reason -> {
            showError("file.cannotOpen.title", Text.get("file.cannotOpen", file, reason));
        });
    }

    void resume(Attempt game) {
        screens.afterAsking(() -> session.load(game));
    }

    /** Imports files, and then opens the replay that they hold, or the history if they hold several. */
    void importReplays(List<Path> paths) {
        ImportArchive imports = store.archive().imports();
        Consumer<List<Long>> show = ids -> {
            if (ids.size() == 1) {
                navigator.tasks().inDatabase(() -> imports.replay(ids.get(0)), screens::open);
            } else {
                screens.showHistory();
            }
        };
        new ImportDialog(navigator.stage(), windowTasks, imports, show).start(paths);
    }

    /** Opens the challenge, the fumen or the link to a fumen that is on the clipboard. */
    public void paste() {
        withClipboard(text -> {
            List<String> warnings = new ArrayList<>();
            Challenge.find(text)
                    .ifPresentOrElse(screens.challenges()::offer, () -> openFumen(Fumen.decode(text, warnings::add)));
            warnings.forEach(warning -> navigator.stage().notice(warning + "."));
        });
    }

    /** Opens the challenge that is on the clipboard, and nothing else that may be there. */
    void pasteChallenge() {
        withClipboard(text -> screens.challenges()
                .offer(Challenge.find(text).orElseThrow(() -> Errors.invalid("error.challenge.none"))));
    }

    /** A screen of training takes a pasted fumen for itself. Anywhere else, the fumen opens in practice. */
    private void openFumen(List<FumenPage> pages) {
        if (!screens.training().takeFumen(pages)) {
            screens.afterAsking(() -> screens.practice().openFumen(pages));
        }
    }

    private void withClipboard(Consumer<String> open) {
        session.interrupt();
        try {
            open.accept(
                    (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor));
        } catch (IllegalArgumentException e) {
            showError("share.cannotPaste", e.getMessage());
        } catch (UnsupportedFlavorException | IOException | IllegalStateException e) {
            showError("share.cannotPaste", Text.get("share.noText"));
        }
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

    private void showError(String titleKey, @Nullable String reason) {
        navigator.stage().open(Sheet.message(Text.get(titleKey), String.valueOf(reason)));
    }
}
