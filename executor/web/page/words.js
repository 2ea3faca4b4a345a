// The page's own words. It needs them before the game's are downloaded. The German is machine-made.

const english = {
  loading: "Loading…",
  starting: "Starting…",
  otherTab: "The game is open in another tab. It goes on here when you close that one.",
  noWebGl: "The game needs WebGL 2, which this browser lacks or has switched off.",
  noDownload: "The game could not be downloaded. Reload the page to try again.",
  failed: "The game cannot go on.",
  crashed: "The game has crashed. Reload the page to go on from the last save.",
  lostGraphics: "The browser has taken the graphics away. Reload the page to go on.",
  saves: "Saves",
  fullscreen: "Fullscreen",
  aboutSaves: "This browser keeps your saves, until you clear the site's data. They are the same files as on a desktop.",
  download: "Download",
  delete: "Delete",
  confirmDelete: "Delete this save for good?",
  bringIn: "Bring in a save",
  broughtIn: "It is under Load, on the title screen.",
  close: "Close",
  notStored: "not stored, so download it",
  storeFull: "the browser's store is full",
  storeRefused: "the browser does not let this page store anything",
  unsaved: "Your game is not being stored. Download it under Saves.",
};

const german = {
  loading: "Wird geladen …",
  starting: "Wird gestartet …",
  otherTab: "Das Spiel ist in einem anderen Tab geöffnet. Es geht hier weiter, sobald du ihn schließt.",
  noWebGl: "Das Spiel braucht WebGL 2. Dieser Browser hat es nicht, oder es ist abgeschaltet.",
  noDownload: "Das Spiel konnte nicht heruntergeladen werden. Lade die Seite neu.",
  failed: "Das Spiel kann nicht weiterlaufen.",
  crashed: "Das Spiel ist abgestürzt. Lade die Seite neu, um beim letzten Spielstand weiterzumachen.",
  lostGraphics: "Der Browser hat die Grafik entzogen. Lade die Seite neu, um weiterzumachen.",
  saves: "Spielstände",
  fullscreen: "Vollbild",
  aboutSaves: "Dieser Browser behält deine Spielstände, bis du die Daten der Website löschst. Es sind dieselben Dateien wie am Desktop.",
  download: "Herunterladen",
  delete: "Löschen",
  confirmDelete: "Diesen Spielstand endgültig löschen?",
  bringIn: "Spielstand hinzufügen",
  broughtIn: "Er steht auf dem Titelbildschirm unter Laden.",
  close: "Schließen",
  notStored: "nicht gespeichert, bitte herunterladen",
  storeFull: "der Speicher des Browsers ist voll",
  storeRefused: "der Browser lässt diese Seite nichts speichern",
  unsaved: "Dein Spiel wird nicht gespeichert. Lade es unter Spielstände herunter.",
};

const asked = new URLSearchParams(location.search).get("language") ?? navigator.language;
export const language = /^de\b/.test(asked) ? "de" : "en";
export const words = language === "de" ? german : english;
