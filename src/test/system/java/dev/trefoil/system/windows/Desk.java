package dev.trefoil.system.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trefoil.gui.client.ClientWindow;
import dev.trefoil.gui.server.ServerWindow;
import dev.trefoil.gui.shell.Shell;
import dev.trefoil.gui.shell.WindowPlacement;
import dev.trefoil.gui.widget.Theme;
import dev.trefoil.messaging.client.Client;
import dev.trefoil.messaging.server.Demo;
import dev.trefoil.testkit.Needs;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.FailOnThreadViolationRepaintManager;
import org.assertj.swing.edt.GuiActionRunner;

/** The windows of one test. It fails the test if any thread of theirs throws. */
final class Desk implements AutoCloseable {
  private final Robot robot;
  private final List<Shell> shells = new ArrayList<>();
  private final List<Throwable> thrown = new CopyOnWriteArrayList<>();
  private final Thread.UncaughtExceptionHandler previous =
      Thread.getDefaultUncaughtExceptionHandler();

  Desk() {
    Needs.display();
    FailOnThreadViolationRepaintManager.install();
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> thrown.add(error));
    robot = BasicRobot.robotWithCurrentAwtHierarchy();
    robot.settings().delayBetweenEvents(5);
  }

  Seat open(WindowPlacement placement, Callable<Shell> window) {
    Shell shell =
        GuiActionRunner.execute(
            () -> {
              Shell made = window.call();
              made.open(placement);
              return made;
            });
    shells.add(shell);
    return new Seat(robot, shell);
  }

  Seat client(Client client) {
    return open(WindowPlacement.LEFT, () -> new ClientWindow(client).shell());
  }

  Seat server(Demo demo) {
    return open(WindowPlacement.RIGHT, () -> ServerWindow.of(demo).shell());
  }

  @Override
  public void close() {
    GuiActionRunner.execute(() -> shells.forEach(Shell::close));
    shells.forEach(Shell::awaitClosed);
    robot.cleanUpWithoutDisposingWindows();
    GuiActionRunner.execute(Theme.LIGHT::apply);
    FailOnThreadViolationRepaintManager.uninstall();
    Thread.setDefaultUncaughtExceptionHandler(previous);
    assertThat(thrown).isEmpty();
  }
}
