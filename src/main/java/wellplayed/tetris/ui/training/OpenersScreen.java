package wellplayed.tetris.ui.training;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.task.Tasks;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.opener.Opener;
import wellplayed.tetris.opener.Payoff;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.training.OpenerTrainer;
import wellplayed.tetris.training.Target;
import wellplayed.tetris.training.Target.Side;
import wellplayed.tetris.ui.exercise.Tooltips;
import wellplayed.tetris.ui.training.Training.Context;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** Offers the book's openers and a pasted fumen for training, each with its build rate and the player's record. */
final class OpenersScreen extends ChoiceScreen<Target> {
    private final Paragraph about = new Paragraph("", "");
    private final Paragraph rate = new Paragraph(" ", "accent");
    private final JLabel record = Widgets.label("", "muted");
    private final JCheckBox secondBag = Widgets.checkBox("opener.secondBag", false);
    private final JCheckBox showShape = Widgets.checkBox("opener.showShape", true);
    private final JCheckBox onlyBuildable = Widgets.checkBox("opener.onlyBuildable", true);
    private final JButton toClears;
    private Side side = Side.EITHER;

    /** {@code clears} gives the screen on which an opener's perfect clear is drilled. */
    OpenersScreen(Context context, Supplier<ClearsScreen> clears) {
        super(context, "home.openers");
        toClears = Widgets.button(
                Text.get("opener.toClears"),
                () -> selected().ifPresent(target -> clears.get().showOpener(target.name())));
        JPanel sides = Widgets.segments(List.of(Side.values()), side, each -> Text.of("opener.side", each), chosen -> {
            side = chosen;
            selected().ifPresent(this::describe);
        });
        secondBag.addActionListener(event -> selected().ifPresent(this::describe));
        JButton train = Widgets.primaryButton(Text.get("opener.start"), this::startSelected);
        JPanel choices = Widgets.column(2, sides, secondBag, showShape, onlyBuildable);
        setTools(Widgets.button(Text.get("drill.paste"), context.paste()));
        setUp(
                Target.openerNames().stream()
                        .map(name -> Target.ofOpener(name, false))
                        .toList(),
                Widgets.column(2, about, rate, record),
                Widgets.column(Widgets.GAP, choices, Widgets.line(train, toClears)));
    }

    /** Reads a fumen in the background, and adds its shape to the list. */
    void take(List<FumenPage> pages) {
        navigator
                .tasks()
                .compute(
                        Tasks.refusing(() -> Target.ofFumen(pages)),
                        this::offer,
                        reason -> navigator.stage().open(Sheet.message(Text.get("opener.cannotPaste"), reason + ".")));
    }

    /** Returns a choice of the list as the options make it. */
    private Target chosen(Target listed) {
        boolean bothBags = secondBag.isSelected() && Target.hasSecondBag(listed.name());
        return (bothBags ? Target.ofOpener(listed.name(), true) : listed).on(side);
    }

    @Override
    String nameOf(Target target) {
        return target.name();
    }

    @Override
    String progressOf(Target target) {
        return successRateOf(target.id());
    }

    @Override
    void describe(Target listed) {
        Target target = chosen(listed);
        List<Opener> drawings = Target.drawingsOf(listed.name());
        title.setText(target.name());
        Tooltips.setText(about, introduce(listed, drawings));
        picture.show(target.variants().get(0).picture());
        record.setText(DrillScreen.describe(recordOf(target.id())));
        secondBag.setVisible(Target.hasSecondBag(listed.name()));
        toClears.setVisible(
                drawings.stream().anyMatch(opener -> opener.payoffs().contains(Payoff.PC)));
        rate.setText(" ");
        RuleSet rules = context.rules();
        navigator.tasks().compute(() -> target.buildRate(rules), share -> {
            if (selected().map(this::chosen).equals(Optional.of(target))) {
                String key = target.fitsInABag() ? "opener.rate" : "opener.rate.estimate";
                rate.setText(Text.get(
                        share == 0 ? "opener.rate.none" : key, Text.percent(share, target.fitsInABag() ? 1 : 0)));
            }
        });
    }

    private static String introduce(Target target, List<Opener> drawings) {
        String aboutKey =
                "opener.about." + target.name().toLowerCase(Locale.ROOT).replace(' ', '_');
        return Stream.of(
                        drawings.isEmpty() ? Text.get("opener.own", target.bricks()) : payoffsOf(drawings.get(0)),
                        Text.find(aboutKey).orElse(""),
                        target.variants().size() > 1
                                ? Text.get("opener.variants", target.variants().size())
                                : "",
                        target.stack().isEmpty() ? "" : Text.get("opener.grey"))
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private static String payoffsOf(Opener opener) {
        return Text.get(
                "opener.leadsTo",
                opener.payoffs().stream()
                        .map(payoff -> Text.of("payoff", payoff))
                        .collect(Collectors.joining(Text.get("payoff.separator"))));
    }

    @Override
    void start(Target listed) {
        Target target = chosen(listed);
        RuleSet rules = context.rules();
        OpenerDrill.Options options = new OpenerDrill.Options(showShape.isSelected(), onlyBuildable.isSelected());
        navigator
                .tasks()
                .compute(
                        Tasks.refusing(() -> new OpenerTrainer(target, rules, new Random())),
                        trainer -> navigator.open(new OpenerDrill(context, target, trainer, options)));
    }
}
