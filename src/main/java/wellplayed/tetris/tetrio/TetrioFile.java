package wellplayed.tetris.tetrio;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import wellplayed.store.SafeFiles;
import wellplayed.text.Errors;

/** Reads a replay of TETR.IO: a {@code .ttr} file of one game, or a {@code .ttrm} file of a match. Internal. */
public final class TetrioFile {
    /** The size limit of a file. A long match takes a few megabytes. */
    public static final int MAX_MEGABYTES = 32;

    private TetrioFile() {}

    /** Tells whether the file's name ends in {@code .ttr} or {@code .ttrm}, in any letter case. */
    public static boolean isReplay(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".ttr") || name.endsWith(".ttrm");
    }

    /** Returns a file's text. Throws if it is not text, or exceeds the size limit. */
    public static String readText(Path file) throws IOException {
        try {
            return SafeFiles.readText(file, MAX_MEGABYTES);
        } catch (IOException e) {
            // The usual advice, to save the file as UTF-8, does not help with a picture or an archive.
            throw e.getCause() instanceof CharacterCodingException ? Errors.io("tetrio.file.notText") : e;
        }
    }

    /** Reads a file as {@link #parse} does. */
    public static ImportedReplay read(Path file) throws IOException {
        return parse(readText(file), () -> false);
    }

    /**
     * Simulates and checks every game of a replay.
     *
     * @param cancelled asked before each game
     * @throws IOException if the text is cut short, is not a replay or exceeds a limit; the message is a clause that
     *     can follow "Cannot open it:"
     * @throws CancellationException if {@code cancelled} answers true
     */
    public static ImportedReplay parse(String text, BooleanSupplier cancelled) throws IOException {
        Container file = Container.read(text);
        PlayerNames names = new PlayerNames();
        List<ImportedGame> games = new ArrayList<>();
        List<RefusedGame> refused = new ArrayList<>();
        for (Container.Entry entry : file.entries()) {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            String player = names.of(entry);
            try {
                games.add(convert(entry.game(), file.kind(), entry.round(), player));
            } catch (Refusal refusal) {
                refused.add(new RefusedGame(entry.round(), player, refusal.reason()));
            }
        }
        return new ImportedReplay(file.kind(), file.playedAt(), names.all(), List.copyOf(games), List.copyOf(refused));
    }

    private static ImportedGame convert(ReplayGame source, ImportedReplay.Kind kind, int round, String player) {
        Trial trial = Trial.passing(source);
        List<String> warnings = List.copyOf(trial.check().warnings());
        return new ImportedGame(round, player, Conversion.of(trial, kind.mode()), source.fingerprint(), warnings);
    }
}
