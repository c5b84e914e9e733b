package wellplayed.tetris.review;

import java.util.List;

/** Some rows of text under a title. The first row names the columns. */
public record Table(String title, List<List<String>> rows) {}
