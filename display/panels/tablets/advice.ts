import { html } from "lit";

/** What to try, likeliest first. */
export const connectionAdvice = (address: string) =>
  html`<ol>
    <li>Put the tablets on the same Wi-Fi as this laptop. A guest network is a different one.</li>
    <li>Type <strong>http://${address}</strong> in full: not https, and not in a search box.</li>
    <li>
      Allow Node.js through this laptop's firewall. On Windows, also mark the network as private.
    </li>
    <li>Turn off any VPN, or choose another network above.</li>
    <li>
      Many school networks keep devices apart. Join everyone to a hotspot from this laptop or a
      phone instead: it needs no internet.
    </li>
  </ol>`;
