package wellplayed.durability;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.time.Instant;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import wellplayed.settings.Settings;
import wellplayed.store.Backlog;
import wellplayed.store.Database;
import wellplayed.testing.Archives;
import wellplayed.testing.Games;
import wellplayed.testing.Typist;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;

/** Each kind of trouble must give a clear message, let play go on, and destroy no file. */
class TroubleIT {
    private static Path fill(User user) throws IOException {
        new GameArchive(user.home(), text -> {})
                .record(Attempt.unranked(Games.finished(1, 2)).snapshot(), "A", Instant.EPOCH);
        Files.writeString(user.home().resolve(Settings.FILE_NAME), "{\"das\": 90}");
        return user.home().resolve(Database.FILE_NAME);
    }

    private static Set<String> contents(Path folder) throws IOException {
        Set<String> contents = new HashSet<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.add(HexFormat.of().formatHex(Files.readAllBytes(file)));
            }
        }
        return contents;
    }

    private static void playThrough(User user, String message) throws IOException {
        Set<String> before = contents(user.home());
        TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();
        user.press(KeyEvent.VK_ENTER, KeyEvent.VK_SPACE);
        user.ask(() -> Games.play(display.getGame(), "drop*99"));
        user.see(message);
        user.click("Play again");
        Typist.play(user, display, 2);
        user.quit();
        assertThat(contents(user.home()).containsAll(before))
                .as("every file is still there, byte for byte")
                .isTrue();
    }

    /** A limit of nothing on the size of files fails each write as a full disk does, and needs no privilege. */
    @WindowTest(needs = "prlimit")
    void aFullDisk(User user) throws Exception {
        fill(user);
        limitFiles("0");
        try {
            playThrough(user, "Cannot save");
        } finally {
            limitFiles("unlimited");
        }
    }

    private static void limitFiles(String bytes) throws Exception {
        String pid = "" + ProcessHandle.current().pid();
        assertThat(new ProcessBuilder("prlimit", "--pid", pid, "--fsize=" + bytes + ":")
                        .start()
                        .waitFor())
                .isZero();
    }

    @WindowTest(needs = "setpriv")
    void aReadOnlyFolder(User user) throws Exception {
        List<File> parts = List.of(fill(user).toFile(), user.home().toFile());
        parts.forEach(part -> part.setWritable(false, false));
        try {
            playThrough(user, "Cannot save");
        } finally {
            parts.forEach(part -> part.setWritable(true));
        }
    }

    @WindowTest
    void aDamagedDatabase(User user) throws Exception {
        try (RandomAccessFile database = new RandomAccessFile(fill(user).toFile(), "rw")) {
            database.seek(100);
            database.write(new byte[2000]);
        }
        playThrough(user, "The database was damaged");
    }

    @WindowTest
    void aLockedDatabase(User user) throws Exception {
        fill(user);
        try (Connection lock = Archives.lock(user.home())) {
            TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();
            user.press(KeyEvent.VK_ENTER, KeyEvent.VK_SPACE);
            user.ask(() -> Games.play(display.getGame(), "drop*99"));
            user.see("Play again");
            assertThat(Backlog.files(user.home(), ".wpgame")).hasSize(1);
            user.see("another program has locked it");
            user.see("not in your records yet");
            assertThat(lock.isClosed()).isFalse();
        }
        user.see("scored no points");
        assertThat(new GameArchive(user.home(), text -> {}).history().count(Optional.empty()))
                .isEqualTo(2);
    }

    @WindowTest
    void aDatabaseFromANewerVersion(User user) throws Exception {
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + fill(user))) {
            database.createStatement().execute("PRAGMA user_version = 99");
        }
        playThrough(user, "newer version");
    }

    @WindowTest
    void anErrorInTheWindowsCode(User user) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler(null);
        TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();
        user.press(KeyEvent.VK_ENTER, KeyEvent.VK_SPACE);
        for (int times = 0; times < 3; times++) {
            SwingUtilities.invokeLater(() -> {
                throw new IllegalStateException("a planted fault");
            });
        }
        Path log = user.home().resolve("errors.log");
        user.see(log.toString());
        assertThat(Files.readString(log)).containsOnlyOnce("a planted fault").contains("TroubleIT");
        user.waitUntil("the game is saved", () -> Files.exists(user.home().resolve("autosave.wpgame")));
        assertThat(SaveFile.read(user.home().resolve("autosave.wpgame"))
                        .result()
                        .bricks())
                .isOne();
        user.click("Close");
        user.click("Go on");
        Typist.play(user, display, 1);
    }
}
