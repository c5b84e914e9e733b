package wellplayed.faceup.ui;

import java.awt.event.KeyEvent;
import wellplayed.faceup.CardNotation;
import wellplayed.faceup.FaceUpHand;
import wellplayed.faceup.records.Deal;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;

class CardTableIT {
    @WindowTest
    void aHandByMouse(User user) {
        FaceUpHand hand = new FaceUpHand(CardNotation.parse("QH JC 2D KS 3H"));
        user.open(() -> new FaceUpWindow(user.home(), Deal.of(hand, 5, Deal.Source.RANDOM)));
        user.see("Face-down total -5");
        user.click("Card 1: face down");
        user.click("Card 2: face down");
        user.click("Card 2: Jack of Clubs");
        user.see("Face-up total 10");
        user.see("Flips left 2");
        user.click("Card 5: face down");
        user.click("Stop (S)");
        user.see("Your score 13");
        user.see("Card 4: King of Spades");
        user.see("Hid the Jack of Clubs");
        user.click("History");
        user.see("QH JC 2D KS 3H | 5 | 13 | ");
        user.see("13.00");
    }

    @WindowTest
    void aHandByKeysWithAHint(User user) {
        FaceUpHand hand = new FaceUpHand(CardNotation.parse("QH JC 2D KS 3H"));
        user.open(() -> new FaceUpWindow(user.home(), Deal.of(hand, 5, Deal.Source.RANDOM)));
        user.press(KeyEvent.VK_1, KeyEvent.VK_H);
        user.see("13.60");
        user.shortcut(KeyEvent.VK_L);
        user.see("Ranked games");
        user.press(
                KeyEvent.VK_4,
                KeyEvent.VK_ESCAPE,
                KeyEvent.VK_RIGHT,
                KeyEvent.VK_RIGHT,
                KeyEvent.VK_ENTER,
                KeyEvent.VK_S);
        user.see("Your score 12");
        user.press(KeyEvent.VK_D);
        user.see("The deal of " + Deal.today());
        user.shortcut(KeyEvent.VK_L);
        user.see("| Hints");
    }
}
