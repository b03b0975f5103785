/**
 * The headless client and server. The windows and the commands drive these same classes.
 *
 * <h2>The path of a message</h2>
 *
 * <ol>
 *   <li><b>Queue.</b> The window's {@code Composer}, or {@code trefoil send}, calls {@link
 *       dev.trefoil.messaging.mailbox.Outbox}. That encrypts the content to the recipient ({@code
 *       Bodies}), signs a {@link dev.trefoil.messaging.records.Manifest}, and saves both as a
 *       {@code Parcel}.
 *   <li><b>Connect.</b> {@link dev.trefoil.messaging.client.Client#deliver} has {@code Dialler}
 *       open a {@link dev.trefoil.messaging.transfer.Channel} and check the server's fingerprint.
 *   <li><b>Admit.</b> {@link dev.trefoil.messaging.server.Server} gives the socket to a {@code
 *       Session}, which asks {@link dev.trefoil.messaging.home.Peers#authorise} and says welcome.
 *   <li><b>Send.</b> The client's {@code Link} passes each queued message through {@link
 *       dev.trefoil.messaging.exchange.Exchange#offer} to {@link
 *       dev.trefoil.messaging.transfer.Sender}, which writes the frames.
 *   <li><b>Receive.</b> The server's {@code Requests} authorises again, and passes the offer
 *       through {@code Exchange.accept} to {@link dev.trefoil.messaging.transfer.Receiver}, which
 *       checks the manifest and the limits.
 *   <li><b>Store.</b> {@link dev.trefoil.messaging.mailbox.Intake} checks the body against the
 *       manifest, makes the parcel durable, and signs a {@link
 *       dev.trefoil.messaging.records.Receipt}. {@code Sender} checks that, and only then does the
 *       outbox let go.
 *   <li><b>Show.</b> {@code Exchange} tells each window with an {@link
 *       dev.trefoil.messaging.exchange.Event}, and {@link dev.trefoil.messaging.mailbox.Inbox}
 *       lists and opens what arrived.
 * </ol>
 *
 * <p>A reply waits in the server's outbox until the client fetches. It then takes steps 4 to 7,
 * with {@code Requests} and {@code Link} in each other's place.
 */
package dev.trefoil.messaging;
