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
import wellplayed.tetris.format.SavedGame.Ticket;

/**
 * Signs and verifies the saves of ranked games with this installation's secret key. That keeps saves made by other
 * players or by scripts off the leaderboard. It is no defence against the owner of the data folder, who has the key.
 */
final class SaveSigner {
    private static final String ALGORITHM = "HmacSHA256";
    private static final int SECRET_BYTES = 32;

    private final Path file;

    SaveSigner(Path folder) {
        this.file = folder.resolve("installation.key");
    }

    /** Returns the save, with a signed ticket if the game is ranked. If the key is unavailable, it has no ticket. */
    SavedGame sign(Snapshot snapshot) {
        Optional<String> seal = snapshot.ranked() ? signatureOf(snapshot.saved(), snapshot.id()) : Optional.empty();
        return seal.map(text -> snapshot.saved().with(new Ticket(snapshot.id(), text)))
                .orElse(snapshot.saved());
    }

    /** Replays a save. The attempt is eligible for ranking only if this installation signed it. */
    Attempt open(SavedGame saved) throws SaveException {
        Attempt played = Attempt.of(saved);
        return saved.ticket()
                .filter(ticket -> signatureOf(saved, ticket.id()).equals(Optional.of(ticket.seal())))
                .map(ticket -> new Attempt(played.game(), ticket.id(), true, played.match()))
                .orElse(played);
    }

    private Optional<String> signatureOf(SavedGame saved, String id) {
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

    /** Creates the key under a lock, so that two windows that start together get the same one. */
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
