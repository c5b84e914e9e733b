package wellplayed.tetris.ui.pad;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GamepadsTest implements Gamepads.Listener {
    private static final String CONNECTED = "connected " + VirtualPad.NAME;

    private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    private Gamepads gamepads;
    private VirtualPad pad;

    @BeforeEach
    void plugIn() throws InterruptedException {
        gamepads = Gamepads.start(this);
        pad = new VirtualPad();
        expect(CONNECTED);
    }

    @AfterEach
    void unplug() {
        pad.close();
        gamepads.close();
    }

    @Test
    void everyButtonGoesDownAndUp() throws InterruptedException {
        for (PadButton button : PadButton.values()) {
            pad.press(button);
            pad.release(button);
            expect("+" + button, "-" + button);
        }
    }

    @Test
    void theStickIsADirectionPad() throws InterruptedException {
        pad.tiltX(-1);
        pad.tiltX(1);
        pad.tiltX(0);
        pad.tiltY(-1);
        pad.tiltY(1);
        expect("+LEFT", "-LEFT", "+RIGHT", "-RIGHT", "+UP", "-UP", "+DOWN");
    }

    @Test
    void aTremblingStickPressesOnce() throws InterruptedException {
        pad.tiltX(0.55);
        pad.press(PadButton.SOUTH);
        for (double tilt : new double[] {0.65, 0.55, 0.65, 0.45}) {
            pad.tiltX(tilt);
        }
        pad.release(PadButton.SOUTH);
        pad.tiltX(0.35);
        expect("+SOUTH", "+RIGHT", "-SOUTH", "-RIGHT");
    }

    @Test
    void aButtonIsDownWhileTheStickOrTheDirectionPadHoldsIt() throws InterruptedException {
        pad.press(PadButton.LEFT);
        pad.tiltX(-1);
        pad.release(PadButton.LEFT);
        pad.press(PadButton.START);
        pad.tiltX(0);
        expect("+LEFT", "+START", "-LEFT");
    }

    @Test
    void aButtonIsDownWhileAnyPadHoldsIt() throws InterruptedException {
        try (VirtualPad second = new VirtualPad()) {
            second.press(PadButton.EAST);
            pad.press(PadButton.EAST);
            expect(CONNECTED, "+EAST");
        }
        expect("disconnected");
        pad.release(PadButton.EAST);
        expect("-EAST");
    }

    @Test
    void unpluggingReleasesFirstAndAPadMayComeBack() throws InterruptedException {
        pad.press(PadButton.DOWN);
        pad.close();
        expect("+DOWN", "-DOWN", "disconnected");
        pad = new VirtualPad();
        pad.press(PadButton.DOWN);
        expect(CONNECTED, "+DOWN");
    }

    private void expect(String... calls) throws InterruptedException {
        for (String call : calls) {
            assertThat(heard.poll(20, TimeUnit.SECONDS)).isEqualTo(call);
        }
    }

    @Override
    public void pressed(PadButton button) {
        heard.add("+" + button);
    }

    @Override
    public void released(PadButton button) {
        heard.add("-" + button);
    }

    @Override
    public void connected(String name) {
        heard.add("connected " + name);
    }

    @Override
    public void disconnected() {
        heard.add("disconnected");
    }
}
