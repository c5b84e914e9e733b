package wellplayed.frame;

import java.awt.Component;
import java.awt.Container;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileNameExtensionFilter;
import javax.swing.plaf.basic.BasicFileChooserUI;
import org.jspecify.annotations.Nullable;
import wellplayed.task.Tasks;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;

/** Asks for a file to open or to write, starting in the folder that was used last. */
public final class FileDialogs {
    private final Stage stage;
    private final Tasks tasks;
    private @Nullable File folder;

    public FileDialogs(Stage stage, Tasks tasks) {
        this.stage = stage;
        this.tasks = tasks;
    }

    /** Asks for a file with one of the extensions. The text {@code file.kind.KIND} describes such files. */
    public void open(String kind, List<String> extensions, Consumer<Path> action) {
        JFileChooser chooser = chooser(kind, extensions);
        if (Frames.outsideFullScreen(stage, () -> chooser.showOpenDialog(stage)) == JFileChooser.APPROVE_OPTION) {
            chosen(chooser.getSelectedFile(), "").ifPresent(action);
        }
    }

    /** Asks for any number of such files, or of folders. */
    public void openMany(String kind, List<String> extensions, Consumer<List<Path>> action) {
        JFileChooser chooser = chooser(kind, extensions);
        chooser.setMultiSelectionEnabled(true);
        chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
        // Inside a folder with nothing selected, Open then takes that folder. Otherwise it would do nothing.
        chooser.addPropertyChangeListener(
                JFileChooser.DIRECTORY_CHANGED_PROPERTY,
                change -> SwingUtilities.invokeLater(() -> {
                    if (chooser.getUI() instanceof BasicFileChooserUI fields) {
                        fields.setFileName(chooser.getCurrentDirectory().getPath());
                    }
                }));
        if (Frames.outsideFullScreen(stage, () -> chooser.showOpenDialog(stage)) == JFileChooser.APPROVE_OPTION) {
            List<Path> paths = Stream.of(chooser.getSelectedFiles())
                    .flatMap(file -> chosen(file, "").stream())
                    .toList();
            if (!paths.isEmpty()) {
                action.accept(paths);
            }
        }
    }

    /** Asks for a file and writes it in the background. Adds a missing extension, and asks before overwriting. */
    public void save(String name, String extension, Export export) {
        JFileChooser chooser = chooser(extension, List.of(extension));
        chooser.setSelectedFile(new File(name + "." + extension));
        if (Frames.outsideFullScreen(stage, () -> chooser.showSaveDialog(stage)) == JFileChooser.APPROVE_OPTION) {
            chosen(chooser.getSelectedFile(), "." + extension)
                    .ifPresent(file -> confirm(file, () -> write(file, export)));
        }
    }

    private void write(Path file, Export export) {
        tasks.export(
                () -> export.writeTo(file),
                () -> stage.notice(Text.get("file.saved", file)),
                reason -> stage.open(
                        Sheet.message(Text.get("file.cannotSave.title"), Text.get("file.cannotSave", file, reason))));
    }

    private void confirm(Path file, Runnable write) {
        if (Files.exists(file)) {
            stage.open(Sheet.confirmation("replace", Text.get("replace.text", file), write));
        } else {
            write.run();
        }
    }

    private Optional<Path> chosen(File file, String suffix) {
        folder = file.getParentFile();
        String path = file.getPath();
        try {
            return Optional.of(Path.of(path.toLowerCase(Locale.ROOT).endsWith(suffix) ? path : path + suffix));
        } catch (InvalidPathException e) {
            stage.notice(Text.get("file.badName", path, e.getReason()));
            return Optional.empty();
        }
    }

    private JFileChooser chooser(String kind, List<String> extensions) {
        JFileChooser chooser = new JFileChooser(folder) {
            @Override
            protected JDialog createDialog(Component parent) {
                JDialog dialog = super.createDialog(parent);
                SwingUtilities.invokeLater(() -> selectName(this));
                return dialog;
            }
        };
        chooser.setFileFilter(
                new FileNameExtensionFilter(Text.get("file.kind." + kind), extensions.toArray(String[]::new)));
        return chooser;
    }

    /** Selects the suggested name, so that typing replaces it. */
    private static void selectName(Container container) {
        for (Component part : container.getComponents()) {
            if (part instanceof JTextField field) {
                field.selectAll();
            } else if (part instanceof Container inner) {
                selectName(inner);
            }
        }
    }

    /** Writes one file. It is called on the disk thread. */
    @FunctionalInterface
    public interface Export {
        void writeTo(Path file) throws IOException;
    }
}
