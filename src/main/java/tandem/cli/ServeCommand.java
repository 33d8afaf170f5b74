package tandem.cli;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

@Command(
        description = "Run many commands in one process: a line of JSON asks, and a line of JSON replies.",
        footer = "  echo '{\"arguments\": [\"generate\", \"flowshop\"]}' | tandem serve")
final class ServeCommand extends BaseCommand {
    /** The words of a command, and its standard input. */
    record Request(
            @Nullable List<@Nullable String> arguments,
            @Nullable String input) {}

    /** What the command printed on standard output and on standard error. */
    record Response(int exitCode, String output, String messages) {}

    @Override
    int execute(Terminal terminal, ParseResult arguments) {
        new BufferedReader(new InputStreamReader(terminal.in(), StandardCharsets.UTF_8))
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> JsonMapper.shared().writeValueAsString(answer(line)))
                .forEach(reply -> terminal.write(out -> out.append(reply).append('\n')));
        return Exit.DONE;
    }

    private static Response answer(String line) {
        Request request;
        try {
            request = JsonMapper.shared().readValue(line, Request.class);
        } catch (JacksonException malformed) {
            request = null;
        }
        if (request == null
                || request.arguments() == null
                || request.arguments().contains(null)) {
            return new Response(
                    Exit.BAD_INPUT,
                    "",
                    "tandem: a request is {\"arguments\": [WORD, ...], \"input\": TEXT}, on one line\n");
        }
        byte[] input = Objects.requireNonNullElse(request.input(), "").getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Dispatcher.execute(
                new Terminal(new ByteArrayInputStream(input), out, err, false),
                request.arguments().toArray(String[]::new));
        return new Response(code, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }
}
