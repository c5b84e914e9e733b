package wellplayed.tetris.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import wellplayed.settings.Setting;

class SettingNamesTest {
    @Test
    void everySettingOfTheProgramIsListed() throws IllegalAccessException {
        List<String> defined = new ArrayList<>();
        for (JavaClass type : new ClassFileImporter().importPackages("wellplayed")) {
            for (JavaField field : type.getFields()) {
                if (field.getRawType().isEquivalentTo(Setting.class)
                        && field.getModifiers().contains(JavaModifier.STATIC)
                        && !type.getName().endsWith("Test")) {
                    Field constant = field.reflect();
                    constant.setAccessible(true);
                    defined.add(((Setting<?>) constant.get(null)).name());
                }
            }
        }
        assertThat(defined).contains("theme", "hintsUsed").isSubsetOf(SettingNames.all());
    }
}
