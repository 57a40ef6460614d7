package org.tintsmith.bench;

import javafx.animation.AnimationTimer;
import javafx.beans.InvalidationListener;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.stage.Window;
import org.tintsmith.Main;

/** Opens a project in the editor, and switches "Build after each save" on once its sprites show. */
public final class WatchingEditor extends AnimationTimer {
    public static void main(String[] project) {
        Window.getWindows().addListener((InvalidationListener) shown -> new WatchingEditor().start());
        Main.main(project);
    }

    @Override
    public void handle(long now) {
        Scene scene = Window.getWindows().get(0).getScene();
        if (scene.lookup(".grid-cell") != null) {
            stop();
            MenuBar bar = (MenuBar) scene.lookup(".menu-bar");
            bar.getMenus().stream()
                    .flatMap(menu -> menu.getItems().stream())
                    .filter(item -> "Build after each save".equals(item.getText()))
                    .findFirst()
                    .orElseThrow()
                    .fire();
        }
    }
}
