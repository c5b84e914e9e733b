package wellplayed.tetris.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.text.Text;
import wellplayed.widget.Widgets;

/**
 * Lays out the groups of the home screen in rows, each group under its heading. Small groups share a row, and a group
 * that outgrows its row continues on the next. The rows share the height, so more tiles make every tile lower, down to
 * a least height at which the panel scrolls.
 */
final class Shelves extends JPanel {
    /** The space between tiles, which adds to the room that each keeps for its focus ring. */
    static final int GAP = 4;

    private static final int TILES_IN_ROW = 6;
    private static final int HEADING_HEIGHT = 26;
    private static final int HEADING_WITH_OPTIONS_HEIGHT = 40;
    private static final int LOWEST_ROW = 70;
    private static final int HIGHEST_ROW = 140;

    /** How much higher the first row is than the others, and how much wider its first tile is. */
    private static final double FEATURED = 1.4;

    private final Map<Group, List<Tile>> tiles = new EnumMap<>(Group.class);
    private final Map<Group, JLabel> headings = new EnumMap<>(Group.class);
    private final Map<Group, JComponent> options = new EnumMap<>(Group.class);

    Shelves() {
        super(null);
        setOpaque(false);
    }

    void put(Group group, Tile tile) {
        tiles.computeIfAbsent(group, key -> new ArrayList<>()).add(tile);
        headings.computeIfAbsent(group, key -> Widgets.label(Text.of("home.group", group), "accent"));
        // The order of the children is the order in which a screen reader lists them.
        tiles.forEach((each, members) -> {
            add(headings.get(each));
            Optional.ofNullable(options.get(each)).ifPresent(this::add);
            members.forEach(this::add);
        });
    }

    /** Puts controls on the right of a group's heading. Call it before the group gets its tiles. */
    void setOptions(Group group, JComponent controls) {
        options.put(group, controls);
    }

    Tile first() {
        return rows().get(0).get(0).tile();
    }

    /** Deals the tiles into rows. A group joins the row before it only if it fits there whole. */
    private List<List<Place>> rows() {
        List<List<Place>> rows = new ArrayList<>();
        tiles.forEach((group, members) -> {
            boolean joins = rows.size() > 1 && rows.get(rows.size() - 1).size() + members.size() <= TILES_IN_ROW;
            int perRow = (int) Math.ceil(members.size() / Math.ceil((double) members.size() / TILES_IN_ROW));
            for (int i = 0; i < members.size(); i++) {
                if (i % perRow == 0 && !joins) {
                    rows.add(new ArrayList<>());
                }
                Optional<JLabel> heading = i == 0 ? Optional.ofNullable(headings.get(group)) : Optional.empty();
                Optional<JComponent> controls = heading.map(label -> options.get(group));
                rows.get(rows.size() - 1).add(new Place(members.get(i), heading, controls));
            }
        });
        return rows;
    }

    @Override
    public Dimension getPreferredSize() {
        List<List<Place>> rows = rows();
        int spaces = rows.stream().mapToInt(Shelves::spaceAbove).sum();
        return new Dimension(0, spaces + (int) Math.ceil(UIScale.scale(LOWEST_ROW) * shares(rows.size())));
    }

    @Override
    public void doLayout() {
        List<List<Place>> rows = rows();
        int room = getHeight() - rows.stream().mapToInt(Shelves::spaceAbove).sum();
        double usual = Math.min(UIScale.scale(HIGHEST_ROW), room / shares(rows.size()));
        int y = 0;
        for (int i = 0; i < rows.size(); i++) {
            double emphasis = i == 0 ? FEATURED : 1;
            int height = (int) (usual * emphasis);
            y += spaceAbove(rows.get(i));
            layOutRow(rows.get(i), new Rectangle(0, y, getWidth(), height), emphasis);
            y += height;
        }
    }

    private static void layOutRow(List<Place> row, Rectangle box, double firstShare) {
        int gap = UIScale.scale(GAP);
        int headingHeight = UIScale.scale(HEADING_HEIGHT - GAP);
        double pitch = (box.width + gap) / (row.size() - 1 + firstShare);
        int left = 0;
        for (int i = 0; i < row.size(); i++) {
            int next = (int) Math.round(pitch * (i + firstShare));
            Place place = row.get(i);
            place.tile().setBounds(left, box.y, next - gap - left, box.height);
            if (place.heading().isPresent()) {
                JLabel heading = place.heading().get();
                heading.setBounds(
                        left + gap, box.y - headingHeight, heading.getPreferredSize().width + gap, headingHeight);
                place.options().ifPresent(controls -> {
                    int start = heading.getX() + heading.getWidth();
                    int height = controls.getPreferredSize().height;
                    controls.setBounds(start, box.y - height - gap / 2, box.width - start, height);
                });
            }
            left = next;
        }
    }

    /** Returns the height of so many rows, in heights of a usual row. */
    private static double shares(int rows) {
        return rows - 1 + FEATURED;
    }

    private static int spaceAbove(List<Place> row) {
        if (row.stream().anyMatch(place -> place.options().isPresent())) {
            return UIScale.scale(HEADING_WITH_OPTIONS_HEIGHT);
        }
        return UIScale.scale(row.stream().anyMatch(place -> place.heading().isPresent()) ? HEADING_HEIGHT : GAP);
    }

    /** A tile, and its group's heading and options if it is the first of the group. */
    private record Place(Tile tile, Optional<JLabel> heading, Optional<JComponent> options) {}
}
