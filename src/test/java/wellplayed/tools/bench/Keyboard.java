package wellplayed.tools.bench;

import java.awt.AWTException;
import java.awt.Robot;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * Real keys, sent by a process of their own. A {@link Robot} inside the game would share the game's connection to the X
 * server, and would flush the game's drawing with every key.
 */
final class Keyboard {
    private final PrintStream orders;
    private final BufferedReader replies;

    /** Starts the process, which moves the pointer to a corner. It ends when this one does. */
    Keyboard() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        Process process = new ProcessBuilder(
                        java, "@config/jvm.options", "-Xint", "-cp", classPath, Keyboard.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        orders = new PrintStream(process.getOutputStream(), true, StandardCharsets.UTF_8);
        replies = process.inputReader();
    }

    /** Presses a key, and returns the {@link System#nanoTime} just before it was sent. Processes share that clock. */
    long down(int key) throws IOException {
        return send(key);
    }

    void up(int key) throws IOException {
        send(-key);
    }

    void tap(int key) throws IOException {
        down(key);
        up(key);
    }

    private long send(int order) throws IOException {
        orders.println(order);
        return Long.parseLong(replies.readLine());
    }

    /** Presses each key code that it reads, or releases it if it is negative. */
    public static void main(String[] args) throws AWTException, IOException {
        Robot robot = new Robot();
        robot.mouseMove(0, 0); // The pointer is drawn among the pixels, so it must keep out of the way.
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            int order = Integer.parseInt(line);
            long now = System.nanoTime();
            if (order > 0) {
                robot.keyPress(order);
            } else {
                robot.keyRelease(-order);
            }
            System.out.println(now);
        }
        System.exit(0);
    }
}
