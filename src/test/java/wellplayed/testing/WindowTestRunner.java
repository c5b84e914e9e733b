package wellplayed.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** Both ends of a {@link WindowTest}: JUnit's side starts the child, and {@link #main} is the child. */
public final class WindowTestRunner implements InvocationInterceptor, ParameterResolver {
    /** Skips a test where a program is missing, except in CI, where that is a failure. */
    public static void require(String program) {
        assumeTrue(
                VirtualScreen.isInstalled(program) || System.getenv("CI") != null,
                "Skipped: this test needs " + program);
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Exception {
        invocation.skip();
        require("Xvfb");
        Method test = call.getExecutable();
        List.of(test.getAnnotation(WindowTest.class).needs()).forEach(WindowTestRunner::require);
        int scale = test.getAnnotation(WindowTest.class).scale();
        Path folder = Files.createTempDirectory(
                        Files.createDirectories(Path.of("target", "window-tests")), test.getName())
                .toAbsolutePath();
        Path log = folder.resolve("log");
        try (VirtualScreen screen = new VirtualScreen(1280 * scale / 100, 900 * scale / 100)) {
            List<String> options = List.of("-Dsun.java2d.uiScale=" + scale / 100.0, "-XX:TieredStopAtLevel=1");
            ProcessBuilder java = screen.java(
                    folder.resolve("data"),
                    options,
                    WindowTestRunner.class,
                    test.getDeclaringClass().getName(),
                    test.getName());
            if (List.of(test.getAnnotation(WindowTest.class).needs()).contains("setpriv")
                    && "root".equals(System.getProperty("user.name"))) {
                // Root could write to a read-only folder, so the child gives that right up.
                java.command()
                        .addAll(0, List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"));
            }
            Process child =
                    java.redirectErrorStream(true).redirectOutput(log.toFile()).start();
            boolean ended = child.waitFor(150, TimeUnit.SECONDS);
            child.destroyForcibly();
            assertThat(ended && child.exitValue() == 0)
                    .as("%s%n%s", folder, Files.readString(log))
                    .isTrue();
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == User.class;
    }

    /** Only the child has a user. */
    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return null;
    }

    public static void main(String[] args) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> fail(failure));
        Class<?> type = Class.forName(args[0]);
        Constructor<?> constructor = type.getDeclaredConstructor();
        Method test = type.getDeclaredMethod(args[1], User.class);
        constructor.setAccessible(true);
        test.setAccessible(true);
        User user = new User();
        try {
            test.invoke(constructor.newInstance(), user);
        } catch (InvocationTargetException e) {
            user.screenshot(user.home().resolveSibling("failure.png"));
            fail(e.getCause());
        }
        System.exit(0);
    }

    private static void fail(Throwable failure) {
        failure.printStackTrace();
        Runtime.getRuntime().halt(1);
    }
}
