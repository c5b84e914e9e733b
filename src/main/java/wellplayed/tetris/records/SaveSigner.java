package wellplayed.tetris.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import wellplayed.tetris.format.SaveException;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.format.Ticket;

/**
 * Seals the saves of ranked games with this installation's secret, and knows its own seal again. That keeps another
 * player's save, or a script's, off the leaderboard; it is no defence against the owner of the data folder.
 */
final class SaveSigner {
    private static final String ALGORITHM = "HmacSHA256";
    private static final int SECRET_BYTES = 32;

    private final Path file;

    SaveSigner(Path folder) {
        this.file = folder.resolve("installation.key");
    }

    /** Returns the save with a ticket if its game is ranked. Without a usable secret it is saved all the same. */
    SavedGame seal(Snapshot snapshot) {
        Optional<String> seal = snapshot.ranked() ? sealOf(snapshot.saved(), snapshot.id()) : Optional.empty();
        return seal.map(text -> snapshot.saved().with(new Ticket(snapshot.id(), text)))
                .orElse(snapshot.saved());
    }

    /** Plays a save into a game, which is eligible if the seal is ours. */
    Attempt open(SavedGame saved) throws SaveException {
        Attempt played = Attempt.of(saved);
        return saved.ticket()
                .filter(ticket -> sealOf(saved, ticket.id()).equals(Optional.of(ticket.seal())))
                .map(ticket -> new Attempt(played.game(), ticket.id(), true, played.match()))
                .orElse(played);
    }

    private Optional<String> sealOf(SavedGame saved, String id) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(secret(), ALGORITHM));
            return Optional.of(HexFormat.of().formatHex(mac.doFinal((id + saved.checksum()).getBytes(UTF_8))));
        } catch (IOException e) {
            return Optional.empty();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java has " + ALGORITHM, e);
        }
    }

    private byte[] secret() throws IOException {
        byte[] secret = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
        return secret.length == SECRET_BYTES ? secret : createSecret();
    }

    /** Makes the secret under a lock, so that two windows which start together agree on it. */
    private byte[] createSecret() throws IOException {
        Files.createDirectories(file.getParent());
        synchronized (SaveSigner.class) {
            try (RandomAccessFile key = new RandomAccessFile(file.toFile(), "rws")) {
                key.getChannel().lock();
                byte[] secret = new byte[SECRET_BYTES];
                if (key.length() == SECRET_BYTES) {
                    key.readFully(secret);
                } else {
                    new SecureRandom().nextBytes(secret);
                    key.setLength(0);
                    key.write(secret);
                }
                return secret;
            }
        }
    }
}
