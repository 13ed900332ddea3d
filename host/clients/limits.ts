/** Limits by address leave room for a whole class behind one router, and spare the laptop itself. */
export const LIMITS = {
  messageBytes: { teacher: 262_144, projector: 2048, player: 2048 },
  unreadBytes: { teacher: 4 * 2 ** 20, projector: 2 ** 20, player: 2 ** 17 },
  /** Faster than two thumbs can hammer. */
  messages: { perSecond: 30, burst: 100 },
  /** A page that goes this many messages over is cut off. */
  overdraft: 200,
  bytes: { perSecond: 2 ** 15, burst: 2 ** 18 },
  playerPages: 600,
  playersPerAddress: 64,
  /** A browser opens up to six while it loads the page. */
  connections: 4000,
  connectionsPerAddress: 400,
  newConnections: { perSecond: 50, burst: 500 },
};
