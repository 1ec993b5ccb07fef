/** Every message written so far, oldest first, whether or not there is a key to send it with. */
export function outbox(service) {
  return service.context.db.all(
    `SELECT id, key, recipient AS "to", to_owner AS toOwner, reply_to AS replyTo, subject, text, html,
       invite, invite_method AS inviteMethod, state, error, booking_id AS bookingId
     FROM mail ORDER BY id`,
  );
}
