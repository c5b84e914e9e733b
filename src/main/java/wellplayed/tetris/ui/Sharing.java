package wellplayed.tetris.ui;

import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.ui.paint.Scene;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.tetris.ui.screen.GameFiles;
import wellplayed.tetris.ui.screen.Preferences;
import wellplayed.theme.Sheet;
import wellplayed.theme.Text;

/** Takes positions and games in and out of the window: as fumens on the clipboard, as pictures, and as dropped files. */
final class Sharing {
    private final Desk desk;
    private final Supplier<TetrisGame> shown;

    Sharing(Desk desk, Supplier<TetrisGame> shown) {
        this.desk = desk;
        this.shown = shown;
    }

    /** Reads the fumen, or the link to one, that is on the clipboard. */
    void paste(Consumer<List<FumenPage>> then) {
        try {
            then.accept(Fumen.decode((String) clipboard().getData(DataFlavor.stringFlavor)));
        } catch (IllegalArgumentException e) {
            refuse("share.cannotPaste", e.getMessage());
        } catch (UnsupportedFlavorException | IOException | IllegalStateException e) {
            refuse("share.cannotPaste", Text.get("share.noText"));
        }
    }

    void copyPosition() {
        try {
            copy(Fumen.ofPosition(shown.get()));
        } catch (IllegalArgumentException e) {
            refuse("share.cannotCopy", e.getMessage());
        }
    }

    void copyGame(TetrisGame game) {
        SavedGame saved = SavedGame.of(game);
        desk.ask(
                games -> {
                    try {
                        return Fumen.ofGame(saved);
                    } catch (IllegalArgumentException e) {
                        throw new IOException(e.getMessage(), e);
                    }
                },
                this::copy,
                reason -> refuse("share.cannotCopy", reason));
    }

    void exportPicture() {
        Scene scene = new Scene();
        scene.setLooks(Preferences.looks(desk.settings()));
        BufferedImage picture = scene.toPicture(shown.get());
        GameFiles.export(desk, Text.get("share.pictureName"), "png", (games, file) -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            ImageIO.write(picture, "png", bytes);
            SafeFiles.write(file, bytes.toByteArray());
        });
    }

    /** Returns what hands over the first of the files that are dropped on a component. */
    static TransferHandler dropHandler(Consumer<Path> onFile) {
        return new TransferHandler() {
            @Override
            public boolean canImport(TransferSupport support) {
                return support.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
            }

            @Override
            public boolean importData(TransferSupport support) {
                try {
                    List<?> files = (List<?>) support.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
                    files.stream().findFirst().ifPresent(file -> onFile.accept(((File) file).toPath()));
                    return !files.isEmpty();
                } catch (UnsupportedFlavorException | IOException e) {
                    return false;
                }
            }
        };
    }

    private void copy(String fumen) {
        try {
            clipboard().setContents(new StringSelection(fumen), null);
            desk.stage().notice(Text.get("share.copied"));
        } catch (IllegalStateException e) {
            refuse("share.cannotCopy", Text.get("share.busy"));
        }
    }

    private void refuse(String titleKey, @Nullable String reason) {
        desk.stage().open(Sheet.message(Text.get(titleKey), String.valueOf(reason)));
    }

    private static Clipboard clipboard() {
        return Toolkit.getDefaultToolkit().getSystemClipboard();
    }
}
