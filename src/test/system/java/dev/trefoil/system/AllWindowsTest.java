package dev.trefoil.system;

import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** Keeps the tests of windows in one JVM, one after another, since each needs the focus. */
@Suite
@SelectPackages("dev.trefoil.system.windows")
class AllWindowsTest {}
