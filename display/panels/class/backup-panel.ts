import "../storage/backup-panel.ts";
