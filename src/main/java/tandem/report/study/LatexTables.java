package tandem.report.study;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tandem.report.Escape;
import tandem.report.page.Table;

/** Writes tables as LaTeX floats that need only the booktabs package. */
final class LatexTables {
    static final String SIGNATURE = "% Written by Tandem.";

    /** A float cannot break across pages, so a longer table goes on in another. */
    private static final int MOST_LINES = 48;

    /** LaTeX gives up when too many floats wait for a page. */
    private static final int MOST_WAITING_FLOATS = 16;

    /** The text width of a plain article, in digits of the small font. The space between columns is two more. */
    private static final int PAGE_WIDTH = 81;

    /** The same in the next smaller font, with narrower spaces. */
    private static final int PAGE_WIDTH_IN_SMALL_PRINT = 101;

    /** The notes under a table leave room for fewer lines. */
    private static final int NOTE_LETTERS_A_LINE = 80;

    private static final int FEWEST_LINES = 12;

    private final Writer out;
    private int floats;

    private LatexTables(Writer out) {
        this.out = out;
    }

    static void write(String title, List<Table> tables, Writer out) throws IOException {
        out.write("% " + Escape.latex(title) + "\n" + SIGNATURE + " Needs \\usepackage{booktabs}.\n");
        LatexTables writer = new LatexTables(out);
        String stem = title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        for (int index = 0; index < tables.size(); index++) {
            writer.write(tables.get(index), "tab:" + stem + "-" + (index + 1));
        }
    }

    private void write(Table table, String label) throws IOException {
        String caption = "\\caption{" + Escape.latex(table.title() + ".") + "}\\label{" + label + "}";
        for (Table panel : panels(table)) {
            for (List<String> body : bodies(panel)) {
                writeFloat(panel, caption, body);
                caption = "\\caption{" + Escape.latex(table.title() + ", continued.") + "}";
            }
        }
    }

    /** Parts a table that is wider than the page between its upper headings. Each part repeats the columns without one. */
    private static List<Table> panels(Table table) {
        List<Integer> keys = IntStream.range(0, table.columns().size())
                .filter(column -> table.over().get(column).isEmpty())
                .boxed()
                .toList();
        List<Table> panels = new ArrayList<>();
        List<Integer> columns = new ArrayList<>(keys);
        for (Table.ColumnSpan span : table.spans()) {
            List<Integer> more = IntStream.range(span.first(), span.first() + span.width())
                    .filter(column -> !keys.contains(column))
                    .boxed()
                    .toList();
            if (columns.size() > keys.size() && width(table.select(columns)) + width(table.select(more)) > PAGE_WIDTH) {
                panels.add(table.select(columns));
                columns = new ArrayList<>(keys);
            }
            columns.addAll(more);
        }
        panels.add(table.select(columns));
        return panels;
    }

    private static int width(Table table) {
        List<Table.ColumnSpan> spans = table.spans().isEmpty()
                ? List.of(new Table.ColumnSpan("", 0, table.columns().size()))
                : table.spans();
        return spans.stream()
                .mapToInt(span -> Math.max(
                        span.heading().length() + 2,
                        IntStream.range(span.first(), span.first() + span.width())
                                .map(column -> width(table, column))
                                .sum()))
                .sum();
    }

    private static int width(Table table, int column) {
        return 2
                + table.cells(column)
                        .mapToInt(String::length)
                        .reduce(table.columns().get(column).length(), Math::max);
    }

    /** Returns the lines of each float. A part that goes on in the next float has its heading there too. */
    private static List<List<String>> bodies(Table table) {
        int room = Math.max(FEWEST_LINES, MOST_LINES - table.caption().length() / NOTE_LETTERS_A_LINE);
        List<List<String>> bodies = new ArrayList<>();
        for (Table.Part part : table.parts()) {
            for (int row = 0; row < part.rows().size(); row++) {
                if (bodies.isEmpty() || bodies.get(bodies.size() - 1).size() >= room) {
                    bodies.add(new ArrayList<>());
                }
                List<String> body = bodies.get(bodies.size() - 1);
                if (row == 0 || body.isEmpty()) {
                    body.add("\\midrule");
                    if (!part.heading().isEmpty()) {
                        body.add(
                                multicolumn(table.columns().size(), "l", "\\emph{" + Escape.latex(part.heading()) + "}")
                                        + " \\\\");
                    }
                }
                body.add(line(part.rows().get(row), part.bold().get(row)));
            }
        }
        return bodies;
    }

    private void writeFloat(Table table, String caption, List<String> body) throws IOException {
        out.write("""

                \\begin{table}[htbp]
                \\centering\\%s\\setlength{\\tabcolsep}{%dpt}\\setlength{\\belowcaptionskip}{4pt}
                %s
                \\begin{tabular}{%s}
                \\toprule
                %s%s
                %s
                \\bottomrule
                \\end{tabular}
                \\par\\smallskip\\parbox{\\linewidth}{\\footnotesize %s}
                \\end{table}
                """.formatted(
                fontSize(table),
                width(table) > PAGE_WIDTH ? 2 : 4,
                caption,
                alignment(table),
                upperHeadings(table),
                line(table.columns(), Collections.nCopies(table.columns().size(), false)),
                String.join("\n", body),
                Escape.latex(table.caption())));
        if (++floats % MOST_WAITING_FLOATS == 0) {
            out.write("\\clearpage\n");
        }
    }

    private static String fontSize(Table table) {
        int width = width(table);
        return width <= PAGE_WIDTH ? "footnotesize" : width <= PAGE_WIDTH_IN_SMALL_PRINT ? "scriptsize" : "tiny";
    }

    /** Words stand to the left, and figures to the right. */
    private static String alignment(Table table) {
        return IntStream.range(0, table.columns().size())
                .mapToObj(column -> table.cells(column).anyMatch(cell -> cell.matches("(?s).*\\p{L}.*")) ? "l" : "r")
                .collect(Collectors.joining());
    }

    private static String upperHeadings(Table table) {
        if (table.spans().isEmpty()) {
            return "";
        }
        return table.spans().stream()
                        .map(span -> multicolumn(span.width(), "c", Escape.latex(span.heading())))
                        .collect(Collectors.joining(" & ", "", " \\\\\n"))
                + table.spans().stream()
                        .filter(span -> !span.heading().isEmpty())
                        .map(span -> "\\cmidrule(lr){" + (span.first() + 1) + "-" + (span.first() + span.width()) + "}")
                        .collect(Collectors.joining("", "", "\n"));
    }

    private static String multicolumn(int width, String alignment, String latex) {
        return "\\multicolumn{" + width + "}{" + alignment + "}{" + latex + "}";
    }

    private static String line(List<String> cells, List<Boolean> bold) {
        return IntStream.range(0, cells.size())
                .mapToObj(
                        column -> (bold.get(column) ? "\\textbf{%s}" : "%s").formatted(Escape.latex(cells.get(column))))
                .collect(Collectors.joining(" & ", "", " \\\\"));
    }
}
