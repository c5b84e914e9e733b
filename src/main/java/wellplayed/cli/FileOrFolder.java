package wellplayed.cli;

import java.nio.file.Path;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import wellplayed.text.Text;

/** Converts an argument that may name a folder. Unlike the name of a file, it may end in a slash. */
final class FileOrFolder implements ITypeConverter<Path> {
    @Override
    public Path convert(String text) {
        if (text.isEmpty()) {
            throw new TypeConversionException(Text.get("error.cli.notFile", text));
        }
        return Path.of(text);
    }
}
