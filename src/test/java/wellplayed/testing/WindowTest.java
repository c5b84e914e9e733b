package wellplayed.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A test that runs in a child JVM on a {@link VirtualScreen}, with a data folder of its own. It takes a {@link User}. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@Test
@ExtendWith(WindowTestRunner.class)
public @interface WindowTest {
    /** The screen's scale, in percent. */
    int scale() default 100;

    /** The programs that it runs, other than Xvfb. */
    String[] needs() default {};
}
