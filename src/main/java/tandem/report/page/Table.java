package tandem.report.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tandem.format.JsonObject;

/**
 * A table of text.
 *
 * @param title its heading
 * @param caption how to read it
 * @param over for each column, a heading that it shares with like neighbours; may be empty text
 * @param columns the headings of its columns
 * @param parts its rows
 */
public record Table(String title, String caption, List<String> over, List<String> columns, List<Part> parts)
        implements Block {
    /** The cell of a figure that does not exist. */
    public static final String NONE = "–";

    /** Rows under one heading, which may be empty, and for each of their cells whether it is bold. */
    public record Part(String heading, List<List<String>> rows, List<List<Boolean>> bold) {
        public Part(String heading, List<List<String>> rows) {
            this(
                    heading,
                    rows,
                    rows.stream()
                            .map(row -> Collections.nCopies(row.size(), false))
                            .toList());
        }

        private Part select(List<Integer> kept) {
            return new Part(
                    heading,
                    rows.stream().map(row -> picked(row, kept)).toList(),
                    bold.stream().map(row -> picked(row, kept)).toList());
        }
    }

    /** Neighbouring columns under one upper heading. */
    public record ColumnSpan(String heading, int first, int width) {}

    /** Drops the parts without rows. */
    public Table {
        parts = parts.stream().filter(part -> !part.rows().isEmpty()).toList();
    }

    /** Makes a table with one line of headings. */
    public Table(String title, String caption, List<String> columns, List<Part> parts) {
        this(title, caption, Collections.nCopies(columns.size(), ""), columns, parts);
    }

    /** Returns a table without inner headings. */
    public static Table of(String title, String caption, List<String> columns, List<List<String>> rows) {
        return new Table(title, caption, columns, List.of(new Part("", rows)));
    }

    @Override
    public boolean isEmpty() {
        return parts.isEmpty();
    }

    /** Returns the upper line of headings, which is empty if no column has one. */
    public List<ColumnSpan> spans() {
        List<ColumnSpan> spans = new ArrayList<>();
        for (int first = 0, next = 1; next <= over.size(); next++) {
            if (next == over.size() || !over.get(next).equals(over.get(first))) {
                spans.add(new ColumnSpan(over.get(first), first, next - first));
                first = next;
            }
        }
        return over.stream().allMatch(String::isEmpty) ? List.of() : spans;
    }

    /** Returns the cells of one column. */
    public Stream<String> cells(int column) {
        return parts.stream().flatMap(part -> part.rows().stream()).map(row -> row.get(column));
    }

    /** Returns the same table without the columns that say nothing. */
    public Table compact() {
        return select(IntStream.range(0, columns.size())
                .filter(column -> cells(column).anyMatch(cell -> !cell.isEmpty() && !cell.equals(NONE)))
                .boxed()
                .toList());
    }

    /** Returns the table of some of the columns. */
    public Table select(List<Integer> kept) {
        return new Table(
                title,
                caption,
                picked(over, kept),
                picked(columns, kept),
                parts.stream().map(part -> part.select(kept)).toList());
    }

    private static <T> List<T> picked(List<T> row, List<Integer> kept) {
        return kept.stream().map(row::get).toList();
    }

    @Override
    public JsonObject json() {
        return JsonObject.of("kind", "table")
                .with("title", title)
                .with("caption", caption)
                .withEach("spans", spans(), span -> List.of(span.heading(), span.width()))
                .with("columns", columns)
                .withEach("parts", parts, Table::json);
    }

    private static Object json(Part part) {
        boolean plain = part.bold().stream().noneMatch(row -> row.contains(true));
        return JsonObject.of("heading", part.heading())
                .with("rows", part.rows())
                .with("bold", plain ? null : part.bold());
    }
}
