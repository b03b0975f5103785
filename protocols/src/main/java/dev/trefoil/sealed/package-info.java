/**
 * Files and streams of any size, encrypted to public keys in the age v1 format.
 *
 * <pre>{@code
 * try (SealingStream out = Sealer.to(AgeRecipient.of(publicKey)).seal(sink)) {
 *   source.transferTo(out);
 *   out.finish();
 * }
 * try (InputStream in = Opener.with(AgeIdentity.of(secretKey)).open(sealed)) {
 *   in.transferTo(destination);
 * }
 * }</pre>
 *
 * <p>A sealed file does not say who made it. Sign it for that.
 */
package dev.trefoil.sealed;
