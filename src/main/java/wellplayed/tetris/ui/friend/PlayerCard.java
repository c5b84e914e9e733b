package wellplayed.tetris.ui.friend;

import java.awt.BorderLayout;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import wellplayed.settings.PlayerName;
import wellplayed.settings.Setting;
import wellplayed.settings.Settings;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.ui.friend.FriendScreens.Context;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.input.KeyNames;
import wellplayed.tetris.ui.input.Profile;
import wellplayed.text.Text;
import wellplayed.widget.Widgets;

/** The name and the device of one of two players at a screen, with a list of their keys. */
final class PlayerCard {
    private static final int NAME_COLUMNS = 10;

    private final Settings settings;
    private final int number;
    private final Setting<String> nameSetting;
    private final Setting<Device> deviceSetting;
    private final JTextField name;
    private final JPanel keys = Widgets.clear(new BorderLayout());
    private final JComponent view;

    /** {@code onChange} is called when the name or the device has changed. */
    PlayerCard(Context context, int number, Runnable onChange) {
        this.settings = context.settings();
        this.number = number;
        String side = Text.get("friends.side." + number);
        String soloName = settings.get(PlayerName.SETTING);
        boolean hasSoloName = number == 1 && !soloName.equals(PlayerName.SETTING.standard());
        String usualName = hasSoloName ? soloName : Text.get("friends.defaultName", number);
        nameSetting = Setting.text(Profile.prefixOf(number) + "name", usualName);
        deviceSetting = Setting.choice(Profile.prefixOf(number) + "device", Device.KEYS);
        name = Widgets.named(
                new JTextField(PlayerName.clean(settings.get(nameSetting)), NAME_COLUMNS),
                Text.get("friends.nameOf", side));
        Widgets.onEdit(name, text -> onChange.run());
        JComponent device = Widgets.choice(
                Text.get("friends.deviceOf", side),
                Device.OF_TWO_PLAYERS,
                device(),
                each -> Text.of("friends.device", each),
                chosen -> {
                    settings.set(deviceSetting, chosen);
                    showKeys();
                    onChange.run();
                });
        JButton edit = Widgets.tool("friends.edit", () -> context.routes().editPlayer(number));
        JPanel form = Widgets.column(
                Widgets.GAP / 2,
                Widgets.spread(Widgets.label(side, "heading"), Widgets.named(edit, Text.get("friends.editOf", side))),
                TermsForm.stretched("friends.name", name),
                TermsForm.stretched("friends.device", device));
        view = Widgets.card(Widgets.headed(Widgets.GAP, form, keys));
    }

    JComponent view() {
        return view;
    }

    String name() {
        return PlayerName.clean(name.getText());
    }

    void rememberName() {
        settings.set(nameSetting, name());
    }

    Device device() {
        Device chosen = settings.get(deviceSetting);
        return Device.OF_TWO_PLAYERS.contains(chosen) ? chosen : Device.KEYS;
    }

    /** Returns the codes of all the keys or buttons that this player uses. */
    List<Integer> codes() {
        return device().keysOf(settings, number).keys().values().stream()
                .flatMap(List::stream)
                .sorted()
                .toList();
    }

    void showKeys() {
        KeyMap own = device().keysOf(settings, number);
        JPanel list = Widgets.column(0);
        for (Control move : Control.values()) {
            String names = own.keysOf(move).stream().map(KeyNames::label).collect(Collectors.joining(", "));
            if (!names.isEmpty()) {
                list.add(Widgets.spread(Widgets.label(Text.of("control", move), "muted"), Widgets.label(names, "")));
            }
        }
        Widgets.replaceContent(keys, list);
    }
}
