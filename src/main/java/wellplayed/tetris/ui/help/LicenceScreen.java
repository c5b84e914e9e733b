package wellplayed.tetris.ui.help;

import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Text;

/** Shows the full licence texts of the program, or of one of its libraries. */
final class LicenceScreen extends ReadingScreen {
    LicenceScreen(Navigator navigator, Credit credit) {
        super(navigator, Text.get("help.about.licenceOf", credit.name()));
        showPage(credit.name(), HelpPages.licenceTexts(credit));
    }
}
