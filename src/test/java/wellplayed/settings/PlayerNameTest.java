package wellplayed.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PlayerNameTest {
    /** A save's checksum covers its names, which are cleaned again when it is read. */
    @Test
    void aNameThatIsCutAtASpaceStaysTheSameWhenItIsCleanedAgain() {
        String cut = PlayerName.clean("x".repeat(39) + " 2");
        assertThat(cut).isEqualTo("x".repeat(39)).isEqualTo(PlayerName.clean(cut));
    }
}
