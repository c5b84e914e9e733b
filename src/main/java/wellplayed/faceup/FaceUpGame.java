package wellplayed.faceup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.Scanner;

/** Plays FaceUp in the console: it prints the hand, asks which card to flip, and prints the final score. */
public class FaceUpGame {
    private static final int END_GAME = -1;
    private static final int SEPARATOR_LENGTH = 22;

    private final FaceUpRound round;
    private final Scanner in;
    private final PrintWriter out;
    private final Listener listener;

    public FaceUpGame(FaceUpRound round, Reader in, PrintWriter out) {
        this(round, in, out, answer -> false);
    }

    public FaceUpGame(FaceUpRound round, Reader in, PrintWriter out, Listener listener) {
        this.listener = listener;
        this.round = round;
        this.in = new Scanner(in);
        this.out = out;
    }

    public static void main(String[] args) {
        playGame(FaceUpRound.STANDARD_FLIPS);
        if (System.out.checkError()) {
            System.err.println("Cannot write to standard output");
            System.exit(1);
        }
    }

    /** Deals five cards and plays them on standard input and output. */
    @SuppressWarnings("SystemConsoleNull") // On Java 22 to 24 a pipe has a console too, and lacks only line breaks.
    public static void playGame(int numFlips) {
        FaceUpRound round = new FaceUpRound(new FaceUpHand(FaceUpRound.STANDARD_CARDS), numFlips);
        new FaceUpGame(round, new InputStreamReader(System.in, UTF_8), new PrintWriter(System.out, true, UTF_8))
                .play(System.console() != null);
    }

    /** Plays the round with answers that come from a pipe or a file. */
    public void play() {
        play(false);
    }

    /** Asks for flips until the round is over, and prints the result. Pass true if a terminal echoes the answers. */
    public void play(boolean onTerminal) {
        while (!round.isOver()) {
            printHand();
            handleAnswer(ask(onTerminal));
        }
        printResult();
    }

    private void printHand() {
        out.println(round.hand());
        out.println("Face up total: " + round.hand().faceUpTotal());
        out.println("Face down total: " + round.hand().faceDownTotal());
        out.println("Number of flips left: " + round.flipsLeft());
    }

    private String ask(boolean onTerminal) {
        out.print("Pick a card to flip between 1 and " + round.hand().size() + " (-1 to end game): ");
        // checkError flushes the prompt. If it cannot be shown, nobody is watching, so the game ends.
        boolean answered = !out.checkError() && in.hasNextLine();
        if (!onTerminal || !answered) {
            out.println(); // Otherwise the player's own Enter has ended the prompt's line.
        }
        String answer = answered ? in.nextLine() : String.valueOf(END_GAME);
        return answer.replace("\uFEFF", "").strip(); // Answers from a file may start with a byte-order mark.
    }

    private void handleAnswer(String answer) {
        int number = numberOrZero(answer);
        if (number == END_GAME) {
            round.stop();
        } else if (number >= 1 && number <= round.hand().size()) {
            round.flip(number - 1);
        } else if (!listener.takes(answer)) {
            out.println(answer + " is not a valid card");
        }
    }

    private static int numberOrZero(String answer) {
        try {
            return Integer.parseInt(answer);
        } catch (NumberFormatException e) {
            return 0;
        }
    }

    private void printResult() {
        out.println("-".repeat(SEPARATOR_LENGTH));
        out.println("Your score: " + round.score());
        out.println("Best possible score: " + round.bestScore());
        out.flush();
    }

    /** A handler for extra commands, such as the coach's hint. */
    @FunctionalInterface
    public interface Listener {
        /** Handles an answer that is not a card's number. Returns false if the answer is not a known command. */
        boolean takes(String answer);
    }
}
