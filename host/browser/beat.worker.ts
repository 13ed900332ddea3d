// Answers each message a second later. A covered window's own timers may come only once a minute.
onmessage = () => setTimeout(() => postMessage(null), 1000);
