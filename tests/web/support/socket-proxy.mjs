// Stands between a page and its server, on every WebSocket that the page opens.

export class SocketProxy {
  /** A test may replace either, to hold a frame back or change it. `forward` sends one on. */
  toServer = (frame, forward) => forward(frame);
  toPage = (frame, forward) => forward(frame);

  #sockets = new Set();

  /** Call it before the page loads. */
  attach(page) {
    return page.routeWebSocket('**/ws', (socket) => {
      const server = socket.connectToServer();
      this.#sockets.add(socket);
      socket.onMessage((frame) => this.#sockets.has(socket) && this.toServer(frame, (sent) => server.send(sent)));
      server.onMessage((frame) => this.#sockets.has(socket) && this.toPage(frame, (sent) => socket.send(sent)));
    });
  }

  /** The sockets that are open now carry nothing more, and neither end is told. */
  blackhole() {
    this.#sockets.clear();
  }
}
