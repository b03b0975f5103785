package dev.trefoil.internal.field;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method on a secret's path whose timing may depend on what it handles. The check of the
 * bytecode accepts only such exceptions, and only from callers that it lists.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface Reveals {
  /** What it reveals, and why that does no harm. */
  String value();
}
