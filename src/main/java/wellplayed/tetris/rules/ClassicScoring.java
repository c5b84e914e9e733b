package wellplayed.tetris.rules;

/** The brief's scoring, in which only cleared rows score. */
record ClassicScoring() implements Scoring {
    private static final int[] POINTS = {0, 100, 300, 500, 1000};

    @Override
    public int points(Clear clear) {
        return Scoring.lookUp(POINTS, clear.lines());
    }
}
