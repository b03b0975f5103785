package dev.trefoil.system.windows;

import dev.trefoil.messaging.server.Demo;
import java.io.IOException;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Opens the demo's two windows, connected, around each test. */
final class Pair implements BeforeEachCallback, AfterEachCallback {
  Desk desk;
  Demo demo;
  Seat client;
  Seat server;

  @Override
  public void beforeEach(ExtensionContext context) throws IOException {
    desk = new Desk();
    demo = Demo.start();
    server = desk.server(demo);
    client = desk.client(demo.client());
    client.expect("Status", "Connected to 127.0.0.1");
  }

  @Override
  public void afterEach(ExtensionContext context) throws IOException {
    try (Demo running = demo) {
      if (desk != null) {
        desk.close();
      }
    }
  }
}
