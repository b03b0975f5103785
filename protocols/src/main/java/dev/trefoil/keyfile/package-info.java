/** Key files: one reader for whatever people have, and a writer whose output other tools accept. */
package dev.trefoil.keyfile;
