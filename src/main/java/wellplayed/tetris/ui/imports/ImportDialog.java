package wellplayed.tetris.ui.imports;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import wellplayed.task.Tasks;
import wellplayed.tetris.records.ImportArchive;
import wellplayed.tetris.records.ImportReport;
import wellplayed.tetris.records.Importer;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/**
 * Leads the player through one import: its progress, what was refused, and the question of which player they are.
 * An import that the player walks away from goes on in the background, and ends with a notice.
 */
public final class ImportDialog {
    private static final int REFRESH_MILLIS = 100;

    /** A report lists no more problems than this. The command line lists them all. */
    private static final int MOST_PROBLEMS = 50;

    private static final int REPORT_WIDTH = 520;

    private final Stage stage;
    private final Tasks tasks;
    private final ImportArchive archive;
    private final Consumer<List<Long>> showReplays;
    private final Importer importer;
    private final Sheet progress = new Sheet(Text.get("import.working"));
    private final JProgressBar bar = Widgets.named(new JProgressBar(), Text.get("import.working"));
    private final JLabel count = Widgets.label(Text.get("import.looking"), "muted");
    private final Timer refresh = new Timer(REFRESH_MILLIS, event -> showProgress());

    /**
     * @param tasks tasks that no navigation cancels
     * @param showReplays is called at the end with the ids of the replays that the files hold, if there are any
     */
    public ImportDialog(Stage stage, Tasks tasks, ImportArchive archive, Consumer<List<Long>> showReplays) {
        this.stage = stage;
        this.tasks = tasks;
        this.archive = archive;
        this.showReplays = showReplays;
        importer = new Importer(archive);
    }

    /** Returns a sheet that says what can be imported and how, for a player who has not done it yet. */
    public static Sheet introduction(Runnable chooseFiles) {
        Sheet sheet = new Sheet(Text.get("import.title")).with(new Paragraph(Text.get("import.introduction"), ""));
        Runnable choose = () -> {
            sheet.close();
            chooseFiles.run();
        };
        return sheet.primary(Text.get("import.choose"), choose).button(Text.get("button.cancel"), sheet::close);
    }

    public void start(List<Path> files) {
        progress.asQuestion().with(bar).with(count).onEscape(importer::cancel);
        stage.open(progress.primary(Text.get("button.cancel"), importer::cancel));
        refresh.start();
        tasks.compute(() -> importer.run(files), this::finish, reason -> {
            endProgress();
            stage.explainFailure(reason);
        });
    }

    private void showProgress() {
        if (importer.filesFound() > 0) {
            bar.setMaximum(importer.filesFound());
            bar.setValue(importer.filesDone());
            count.setText(Text.get("import.progress", importer.filesDone(), importer.filesFound()));
        }
    }

    private void endProgress() {
        refresh.stop();
        progress.close();
    }

    private void finish(ImportReport report) {
        if (report.imported() == 0) {
            finish(report, Owner.KNOWN);
            return;
        }
        tasks.inDatabase(
                archive::ownNames,
                names -> finish(report, Owner.of(names, report.players())),
                reason -> finish(report, Owner.KNOWN));
    }

    private void finish(ImportReport report, Owner owner) {
        boolean watched = progress.isShowing();
        endProgress();
        String summary = report.summary() + (owner == Owner.ABSENT ? " " + Text.get("import.notYours") : "");
        if (!watched) {
            stage.notice(summary
                    + report.interruption().map(sentence -> " " + sentence).orElse(""));
            return;
        }
        List<String> problems = new ArrayList<>(report.interruption().stream().toList());
        problems.addAll(report.refusals());
        problems.addAll(report.warnings());
        Runnable show = () -> showReplays.accept(report.replays());
        if (problems.isEmpty()) {
            askIfUnknown(owner, report, () -> {
                stage.notice(summary); // It would cover the question, so it comes after that.
                show.run();
            });
        } else {
            Runnable next = () -> askIfUnknown(owner, report, show);
            showReport(
                    summary,
                    problems,
                    Optional.of(next).filter(then -> !report.replays().isEmpty()));
        }
    }

    private void askIfUnknown(Owner owner, ImportReport report, Runnable next) {
        if (owner == Owner.UNKNOWN) {
            askWhichPlayer(report.players(), next);
        } else {
            next.run();
        }
    }

    private void showReport(String summary, List<String> problems, Optional<Runnable> next) {
        JPanel list = Widgets.column(Widgets.GAP);
        problems.stream().limit(MOST_PROBLEMS).forEach(line -> list.add(new Paragraph(line, "muted", REPORT_WIDTH)));
        if (problems.size() > MOST_PROBLEMS) {
            list.add(new Paragraph(Text.get("import.moreProblems", problems.size() - MOST_PROBLEMS), "", REPORT_WIDTH));
        }
        Sheet sheet = new Sheet(Text.get(next.isPresent() ? "import.done" : "import.failed"))
                .with(new Paragraph(summary, "", REPORT_WIDTH))
                .with(list);
        Runnable close = () -> {
            sheet.close();
            next.ifPresent(Runnable::run);
        };
        stage.open(sheet.primary(Text.get("button.ok"), close).onEscape(close));
    }

    private void askWhichPlayer(List<String> players, Runnable next) {
        Sheet sheet =
                new Sheet(Text.get("import.who")).asQuestion().with(new Paragraph(Text.get("import.who.text"), ""));
        Runnable close = () -> {
            sheet.close();
            next.run();
        };
        JPanel names = Widgets.column(Widgets.GAP);
        for (String player : players) {
            Runnable choose = () -> tasks.updateDatabase(
                    () -> archive.setOwn(Optional.of(player), players), close, stage::explainFailure);
            names.add(Widgets.button(player, choose));
        }
        sheet.with(names).focusing((JComponent) names.getComponent(0));
        stage.open(sheet.button(Text.get("import.who.nobody"), close).onEscape(close));
    }

    /** What is known of the user's place among the players of an import. */
    private enum Owner {
        /** They are one of the players, or it does not matter. */
        KNOWN,
        /** They have never named themselves. */
        UNKNOWN,
        /** They have named themselves, and are none of these players. */
        ABSENT;

        static Owner of(List<String> ownNames, List<String> players) {
            if (ownNames.isEmpty()) {
                return UNKNOWN;
            }
            return ownNames.stream().anyMatch(players::contains) ? KNOWN : ABSENT;
        }
    }
}
