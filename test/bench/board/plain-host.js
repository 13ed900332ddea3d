// The baseline for latency: the least that a program can do to put a five.Button on a page.
import { createServer } from "node:http";
import firmata from "firmata-io";
import five from "johnny-five";
import { SerialPort } from "serialport";
import { WebSocketServer } from "ws";

const PAGE = `<h1 data-phase="race">Ready</h1>
<script>
  const heading = document.querySelector("h1");
  new WebSocket("ws://" + location.host).onmessage = ({ data }) => {
    heading.textContent = data;
    heading.dataset.phase = data === "Ready" ? "race" : "claim";
  };
</script>`;

const server = createServer((_, response) => {
  response.setHeader("content-type", "text/html").end(PAGE);
});
const sockets = new WebSocketServer({ server });
const tell = (text) => sockets.clients.forEach((socket) => socket.send(text));

const io = new firmata.Firmata(new SerialPort({ path: process.argv[2], baudRate: 57600 }));
io.reportVersion(() => {});
io.queryFirmware(() => {});
io.once("ready", () => {
  const board = new five.Board({ io, repl: false, sigint: false, debug: false });
  for (const pin of [2, 3, 4, 5, 6, 7]) {
    const button = new five.Button({ board, pin, isPullup: true });
    button.on("down", () => tell(`Seat ${pin - 1}`));
    button.on("up", () => tell("Ready"));
  }
  server.listen(0, "127.0.0.1", () => console.log(server.address().port));
});
