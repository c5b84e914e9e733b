package wellplayed.tetris.tetrio;

/** Something that reached a player's game from outside: a key, or news of the rival's attack. */
sealed interface Event {
    /** Returns the time of the event, in frames of 1/60 s. */
    int frame();

    /**
     * A key has gone down or up.
     *
     * @param subframe how far into the frame that was, from 0 to 1
     * @param hoisted true if the key was already down when the game started
     */
    record KeyChange(int frame, double subframe, Key key, boolean down, boolean hoisted) implements Event {}

    /**
     * The rival has attacked. TETR.IO calls this an interaction.
     *
     * @param acknowledged the number of this player's last attack that the rival had seen, or {@link #UNKNOWN} in files
     *     from the time before attacks crossed in flight
     * @param column the column of the hole, or {@link #UNKNOWN} if the file does not give it
     */
    record Attack(int frame, int id, int rows, int acknowledged, int column) implements Event {
        static final int UNKNOWN = -1;
    }

    /** The server has confirmed the attack with this id, which starts its time of travel. */
    record Confirmation(int frame, int id) implements Event {}
}
