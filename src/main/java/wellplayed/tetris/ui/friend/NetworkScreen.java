package wellplayed.tetris.ui.friend;

import java.awt.BorderLayout;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import javax.swing.Timer;
import wellplayed.settings.PlayerName;
import wellplayed.settings.Setting;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.net.Address;
import wellplayed.tetris.net.Code;
import wellplayed.tetris.net.Lobby;
import wellplayed.tetris.net.NetMatch;
import wellplayed.tetris.ui.friend.FriendScreens.Context;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** Hosts or joins a match on the local network. No socket is opened until the player presses one of its two buttons. */
final class NetworkScreen extends TitledScreen {
    private static final Setting<String> HOST_ADDRESS = Setting.text("hostAddress", Address.EVERYWHERE);
    private static final Setting<Integer> HOST_PORT =
            Setting.whole("hostPort", Address.USUAL_PORT, 0, Address.LAST_PORT);
    private static final Setting<String> JOIN_ADDRESS = Setting.text("joinAddress", "");
    private static final int FIELD_COLUMNS = 14;
    private static final int POLL_MILLIS = 30;

    private final Context context;
    private final Settings settings;
    private final Consumer<NetMatch> onMatch;
    private final TermsForm terms;
    private final JTextField name = field("network.name");
    private final JTextField address = field("network.address");
    private final JTextField code = field("network.code");
    private final JPanel listenOn = Widgets.clear(new BorderLayout());
    private final Timer timer = new Timer(POLL_MILLIS, event -> poll());
    private Optional<Lobby> lobby = Optional.empty();
    private Optional<Sheet> waiting = Optional.empty();

    NetworkScreen(Context context, Consumer<NetMatch> onMatch) {
        super(context.navigator(), Text.get("home.network"));
        this.context = context;
        this.onMatch = onMatch;
        settings = context.settings();
        terms = new TermsForm(settings, Text.get("network.you"), Text.get("network.friend"));
        address.setText(settings.get(JOIN_ADDRESS));
        address.addActionListener(event -> code.requestFocusInWindow());
        code.addActionListener(event -> join());
        SpinnerNumberModel port = new SpinnerNumberModel(settings.get(HOST_PORT).intValue(), 0, Address.LAST_PORT, 1);
        port.addChangeListener(event -> settings.set(HOST_PORT, port.getNumber().intValue()));
        JButton host = Widgets.primaryButton(Text.get("network.hosting"), this::host);
        JComponent hosting = card(
                "network.host",
                host,
                terms.view(),
                TermsForm.labelled("network.listen", listenOn),
                TermsForm.labelled("network.port", Widgets.spinner(Text.get("network.port"), port, "0")));
        JComponent joining = card(
                "network.join",
                Widgets.primaryButton(Text.get("network.joining"), this::join),
                TermsForm.labelled("network.address", address),
                TermsForm.labelled("network.code", code));
        setTools(Widgets.label(Text.get("network.name"), "muted"), name);
        setContent(Widgets.scrolling(Widgets.column(Widgets.GAP, joining, hosting)));
        setFirstFocus(address);
    }

    private static JTextField field(String key) {
        return Widgets.named(new JTextField(FIELD_COLUMNS), Text.get(key));
    }

    private static JComponent card(String key, JButton button, JComponent... lines) {
        JPanel intro = Widgets.column(
                0, Widgets.label(Text.get(key), "heading"), new Paragraph(Text.get(key + ".help"), "muted"));
        JPanel form = Widgets.column(Widgets.GAP / 2, lines);
        return Widgets.card(Widgets.column(Widgets.GAP, intro, form, Widgets.line(button)));
    }

    @Override
    public void onShow() {
        name.setText(PlayerName.clean(settings.get(PlayerName.SETTING)));
        terms.refresh();
        offerHosts(List.of());
        navigator.tasks().compute(Address::ownHosts, this::offerHosts, reason -> {});
    }

    /** An address that was chosen earlier stays in the list, even if this computer no longer has it. */
    private void offerHosts(List<String> own) {
        String chosen = settings.get(HOST_ADDRESS);
        List<String> hosts = Stream.of(List.of(Address.EVERYWHERE), own, List.of(Address.LOOPBACK, chosen))
                .flatMap(List::stream)
                .distinct()
                .toList();
        Function<String, String> naming = host -> switch (host) {
            case Address.EVERYWHERE -> Text.get("network.listen.everywhere");
            case Address.LOOPBACK -> Text.get("network.listen.loopback");
            default -> host;
        };
        Widgets.replaceContent(
                listenOn,
                Widgets.choice(
                        Text.get("network.listen"), hosts, chosen, naming, host -> settings.set(HOST_ADDRESS, host)));
    }

    private String takeName() {
        String typed = PlayerName.clean(name.getText());
        settings.set(PlayerName.SETTING, typed);
        return typed;
    }

    private void host() {
        Address at = new Address(settings.get(HOST_ADDRESS), settings.get(HOST_PORT));
        try {
            await(Lobby.host(at, Code.random(), terms.terms(takeName(), ""), Lobby.PATIENCE));
        } catch (IOException e) {
            explain("network.cannotHost", Tasks.reason(e));
        }
    }

    private void join() {
        try {
            Lobby joined =
                    Lobby.join(Address.parse(address.getText()), new Code(code.getText()), takeName(), Lobby.PATIENCE);
            settings.set(JOIN_ADDRESS, address.getText().strip());
            await(joined);
        } catch (IllegalArgumentException e) {
            explain("network.cannotJoin", e.getMessage() + ".");
        }
    }

    /** Shows what a lobby is waiting for, until its match begins. Closing the sheet in any way closes the lobby. */
    void await(Lobby opened) {
        cancel();
        Sheet sheet = opened.isHost()
                ? invitation(opened)
                : new Sheet(Text.get("network.connecting"))
                        .with(new Paragraph(
                                Text.get(
                                        "network.connecting.text",
                                        opened.addresses().get(0)),
                                ""));
        lobby = Optional.of(opened);
        waiting = Optional.of(sheet);
        navigator
                .stage()
                .open(sheet.asQuestion()
                        .primary(Text.get("button.cancel"), this::cancel)
                        .onEscape(this::cancel));
        timer.start();
    }

    private Sheet invitation(Lobby opened) {
        List<String> addresses =
                opened.addresses().stream().map(Address::toString).toList();
        Sheet sheet = new Sheet(Text.get("network.waiting"))
                .with(new Paragraph(Text.get("network.waiting.text"), ""))
                .with(large("network.address", addresses.get(0)))
                .with(large("network.code", opened.code().text()))
                .button(
                        Text.get("network.copy"),
                        () -> context.copy()
                                .accept(Text.get(
                                        "network.invitation",
                                        addresses.get(0),
                                        opened.code().text())));
        String others = String.join(", ", addresses.subList(1, addresses.size()));
        return others.isEmpty()
                ? sheet
                : sheet.with(new Paragraph(Text.get("network.otherAddresses", others), "muted"));
    }

    private static JComponent large(String key, String value) {
        return Widgets.column(0, Widgets.label(Text.get(key), "muted"), Widgets.label(value, "huge"));
    }

    private void poll() {
        Lobby open = lobby.orElseThrow();
        try {
            Optional<NetMatch> match = open.poll(context.session()::keep);
            if (match.isPresent()) {
                lobby = Optional.empty();
                cancel();
                onMatch.accept(match.get());
            } else if (waiting.filter(sheet -> sheet.getParent() == null).isPresent()) {
                cancel();
            }
        } catch (IOException e) {
            cancel();
            explain(open.isHost() ? "network.cannotHost" : "network.cannotJoin", Tasks.reason(e));
        }
    }

    /** Stops listening or connecting, if a lobby is open. */
    void cancel() {
        timer.stop();
        lobby.ifPresent(Lobby::cancel);
        lobby = Optional.empty();
        waiting.ifPresent(Sheet::close);
    }

    private void explain(String titleKey, String reason) {
        navigator.stage().open(Sheet.message(Text.get(titleKey), reason));
    }
}
