package org.tintsmith.ui.export;

import atlantafx.base.theme.Styles;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Widgets;

/** A tick for each group to combine, in the order of ticking, and the number of combinations that they make. */
final class GroupChoice extends FlowPane {
    private final List<Recipe> recipes;
    private final List<String> combined;
    private final Label count = Widgets.styled(new Label(), "muted");

    GroupChoice(List<Recipe> recipes, List<String> start, Runnable changed) {
        super(12, 8);
        this.recipes = recipes;
        Map<String, List<Recipe>> groups = Combinations.groups(recipes);
        combined = new ArrayList<>(start);
        combined.retainAll(groups.keySet());
        groups.forEach((group, members) -> {
            CheckBox box = new CheckBox(group + " (" + members.size() + ")");
            box.setId("export-combine-" + getChildren().size());
            box.setMnemonicParsing(false);
            box.setSelected(combined.contains(group));
            box.setOnAction(event -> {
                combined.removeIf(group::equals);
                if (box.isSelected()) {
                    combined.add(group);
                }
                showCount();
                changed.run();
            });
            getChildren().add(box);
        });
        count.setId("export-combinations");
        getChildren().add(count);
        showCount();
    }

    List<String> combined() {
        return List.copyOf(combined);
    }

    boolean isTooMany() {
        return Combinations.refusal(Combinations.count(recipes, combined)).isPresent();
    }

    private void showCount() {
        BigInteger ways = Combinations.count(recipes, combined);
        count.setText(Combinations.refusal(ways)
                .orElseGet(() -> combined.isEmpty()
                        ? "One preset from each, in every way"
                        : Words.count(ways.longValue(), "combination")));
        count.pseudoClassStateChanged(Styles.STATE_WARNING, isTooMany());
    }
}
