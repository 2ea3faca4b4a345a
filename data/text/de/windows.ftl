### The words of the HUD and the windows. This translation is machine-made.

## In several windows

gold-amount = { $gold } G
so-many-of = { $count } / { $most }
no-key = (keine Taste)
not-collected = (nicht gefunden)
not-unlocked = (gesperrt)
button-lock = Sperren
button-unlock = Freigeben
held-drop = Ablegen
held-locked = Gesperrt
grids-mouse = Umschalt-Klick: hinüber   ·   { key-ctrl }-Klick: zehn   ·   Rechtsklick: eins   ·   Rechts ziehen: Hälfte   ·   Beim Ziehen Rad: Menge, Umschalt: verteilen
grids-keys = { $confirm }: nehmen   ·   Umschalt+{ $confirm }: hinüber   ·   { key-ctrl }+{ $confirm }: zehn   ·   { $half }: Hälfte   ·   { $one }: eins   ·   { $gather }: sammeln   ·   Umschalt beim Halten: verteilen
grids-keys-pad = { $confirm }: nehmen   ·   { $quick }: hinüber   ·   { $half }: Hälfte   ·   Rechter Stick und { $click }: zeigen und klicken
grids-mouse-pad = { $click }: klicken oder ziehen   ·   { $quick }: hinüber   ·   Steuerkreuz: zurück zu den Fächern
group-all = Alle
hotbar-row-key = { $row }

## The detail pane

detail-quantity = Anzahl: { $count }
detail-against = statt { $item }
detail-durability = Haltbarkeit { $left } / { $most }
detail-worn-out = Verschlissen. Es wirkt erst nach einer Reparatur wieder.
detail-locked = Gegen Verkaufen und Ablegen gesperrt.
detail-unknown = Das gibt es in den Spieldaten nicht mehr. Es bleibt erhalten, bis es zurückkommt.

## The HUD, and labels in the world

hud-level = STUFE { $level }  ·  { $name }
hud-order = AUFTRAG { $level }  ·  { $name }
hud-goals = { $count } ZIELE, REIHENFOLGE FREI
hud-brush-keys = { $build }: malen   ·   { $remove }: löschen   ·   { $pick }: Material aufnehmen, in der Luft auswählen
hud-boost = { $name }  { $seconds } s
hud-building-keys = { $build }: bauen   ·   { $remove }: abreißen   ·   { $left }/{ $right }: drehen   ·   { $pick }: übernehmen   ·   { $undo }: rückgängig   ·   Esc: fertig
hud-building-keys-pad = { $build }: bauen   ·   { $remove }: abreißen   ·   { $right }: drehen   ·   { $pick }: übernehmen   ·   { $undo }: rückgängig   ·   { pad-east }: fertig
hud-copying-keys = { $build }: Bereich zum Kopieren aufziehen   ·   Esc: fertig
hud-copying-keys-pad = { $build }: Bereich zum Kopieren aufziehen   ·   { pad-east }: fertig
hud-pasting-keys = { $build }: einfügen   ·   { $left }/{ $right }: spiegeln   ·   { $undo }: zurück   ·   { $copy }: neu kopieren   ·   Esc: fertig
hud-pasting-keys-pad = { $build }: einfügen   ·   { $right }: spiegeln   ·   { $undo }: zurück   ·   { pad-east }: fertig
hud-turning-keys = { $right }: drehen   ·   { $pick }: übernehmen   ·   { $remove }: die Ladung nehmen
hud-gamepad-keys = Rechter Stick: zielen   ·   { $build }: benutzen   ·   { $bag }: Inventar   ·   { $list }: Handbuch, Tipps und mehr
hud-pocketing-keys = Halte beim Graben { $pocket }, dann kommt das Erz in die Tasche
hud-spilling-keys = Halte beim Graben { $pocket }, dann fällt das Erz als Körner
hud-held = Gehalten: { $count } / { $most } s
hud-want = { $name }: { $count } / { $most }
hud-want-rate = { $name }: { $count } / { $most } pro Minute
hud-purity = Reinheit: { $percent } % / { $wanted } %
hud-purity-wanted = Es muss zu { $wanted } % rein sein
world-trade-prompt = Drücke { $key } zum Handeln
world-talk-prompt = Drücke { $key } zum Reden
world-use-prompt = Drücke { $key } zum Benutzen
world-own-prompt = { $key }: { $prompt }
world-carrying = Du trägst { $grains ->
        [one] ein Korn
       *[other] { $grains } Körner
    }
world-too-far = { $name } (zu weit)
world-distance = { $metres } m
world-unlocked-all = Alle Bauwerke sind zum Ausprobieren freigeschaltet. Noch einmal { $key } nimmt das zurück
world-unlocks-taken-back = Die Bauwerke, die du nicht verdient hast, sind wieder gesperrt

## The inventory

inventory-title = INVENTAR
inventory-tools = WERKZEUGE
inventory-structures = BAUTEN
inventory-recipes = HERSTELLEN
inventory-recipes-and-structures = HERSTELLEN, BAUEN
inventory-make = Klick oder { $confirm } stellt es her. Mit Umschalt: so viel wie möglich.
inventory-make-pad = { $confirm } stellt es her, { $quick } so viel wie möglich.
inventory-bag = TASCHE
inventory-worn = ANGELEGT
inventory-stats = WERTE
inventory-drop = Ablegen
inventory-sort = Sortieren
inventory-on-slot = Platz { $slot }
inventory-in-row = Reihe { $row }, Platz { $slot }
inventory-point = Zeige auf etwas, um mehr darüber zu lesen.
inventory-nothing-worn = { $place }: Hier trägst du nichts.
inventory-drag-hint = Ziehe etwas auf die Schnellleiste, oder zeige darauf und drücke die Taste eines Platzes
inventory-drag-hint-pad = { pad-west } legt das Gewählte auf die Schnellleiste
inventory-mouse = Umschalt-Klick: anlegen   ·   Rechts ziehen: Hälfte   ·   { key-ctrl }: zehn   ·   Doppelklick: sammeln   ·   Beim Ziehen Rad: Menge, Umschalt: verteilen
inventory-keys = { $confirm }: nehmen   ·   Umschalt+{ $confirm }: anlegen   ·   { $half }: Hälfte   ·   { $one }: eins   ·   { $gather }: sammeln   ·   { $lock }: sperren   ·   { $sort }: sortieren   ·   { $drop }: ablegen   ·   { $guide }: Handbuch
inventory-keys-pad = { $confirm }: nehmen   ·   { $quick }: anlegen   ·   { $half }: Hälfte   ·   { $lock }: sperren   ·   Rechter Stick und { $click }: zeigen und klicken   ·   { pad-east }: schließen
inventory-mouse-pad = { $click }: klicken oder ziehen   ·   { $quick }: anlegen   ·   { pad-east }: schließen

## The merchant

merchant-title = HÄNDLER
merchant-stock = WAREN
merchant-bag = DEINE TASCHE
merchant-restock-in = Neue Waren in { $time }
merchant-restock-next-visit = Neue Waren beim nächsten Besuch
merchant-nothing = Hier ist nichts. Wähle etwas zum Kaufen oder Verkaufen.
merchant-price = Preis: { $gold } G
merchant-offer = Erlös: { $gold } G
merchant-buy-back = Bis neue Waren kommen, bekommst du es zum selben Preis zurück.
merchant-buy-one = Eins kaufen
merchant-buy-all = Alle kaufen
merchant-sell-one = Eins verkaufen
merchant-sell-all = Alle verkaufen
merchant-buy-some = { $count } kaufen
merchant-sell-some = { $count } verkaufen
merchant-buy-up-to = Bis zu { $count } kaufen
merchant-sell-up-to = Bis zu { $count } verkaufen
merchant-buy-all-of = Alle { $count } kaufen
merchant-sell-all-of = Alle { $count } verkaufen
# $trade is one of the eight above.
merchant-total = { $trade }: { $gold } G
merchant-barter-price = Preis: { $costs }
merchant-barter-total = { $trade }: { $costs }
merchant-amount = Menge
merchant-question = Nichts anderes, was du hast, gräbt so gut wie: { $name }. Trotzdem verkaufen?
merchant-yes = Verkaufen
merchant-no = Behalten
merchant-mouse = Rechtsklick: eins handeln   ·   Umschalt-Klick: alle   ·   Zahl tippen: so viele
merchant-mouse-pad = { $click }: wählen   ·   { $confirm }: eins handeln   ·   { $quick }: alle
merchant-buying-keys = { $confirm }: eins kaufen   ·   Umschalt+{ $confirm }: alle kaufen   ·   { $switch }: zur Tasche
merchant-selling-keys = { $confirm }: eins verkaufen   ·   Umschalt+{ $confirm }: alle verkaufen   ·   { $switch }: zu den Waren
merchant-buying-keys-pad = { $confirm }: eins kaufen   ·   { $quick }: alle kaufen   ·   { $switch }: zur Tasche
merchant-selling-keys-pad = { $confirm }: eins verkaufen   ·   { $quick }: alle verkaufen   ·   { $switch }: zu den Waren
merchant-search = { $search }: suchen
merchant-search-pad = { $previous }/{ $next }: Gruppe
merchant-searching = Suche: { $text }
merchant-searching-keys = Tippe einen Namen   ·   Eingabe: daraus wählen   ·   Esc: alle zeigen

## A machine

machine-recipes = REZEPTE
machine-status = ZUSTAND
machine-batch = EIN DURCHGANG BRAUCHT
machine-inside = INHALT
machine-automatic = Automatisch
machine-automatic-note = Macht das Beste aus dem, was hineinkommt
machine-seconds = { $seconds } s
machine-input = { $needed } (hat { $has })
machine-input-and-bag = { $needed } (hat { $has }), { $bag } in der Tasche
machine-possible = { $time }, jetzt möglich
machine-show-possible = Nur Mögliches
machine-show-all = Alle zeigen
machine-no-recipe = Wähle ein Rezept, oder fülle etwas ein.
machine-nothing-inside = Nichts
machine-load = Aus Tasche füllen
machine-take-back = Alles entnehmen
machine-keys = { $up }/{ $down }: wählen   ·   { $load }: aus der Tasche füllen   ·   { $empty }: alles entnehmen   ·   { $filter }: filtern   ·   { $right }: zu den Fächern   ·   Esc: schließen
machine-keys-pad = Steuerkreuz: wählen   ·   { $load }: aus der Tasche füllen   ·   { $quick }: alles entnehmen   ·   { pad-east }: schließen

## A chest

chest-rename = Umbenennen
chest-take-all = Alles nehmen
chest-store-all = Alles einlagern
chest-stack = Dazustapeln
chest-pick-up = Truhe einpacken
chest-sells = Diese Truhe beliefert eine Versandkiste. Was nicht gesperrt ist, wird verkauft.
chest-keys = { $take }: alles nehmen   ·   { $store }: alles einlagern   ·   { $stack }: in nahe Truhen   ·   { $sort }: sortieren   ·   { $lock }: sperren   ·   { $rename }: umbenennen   ·   { $guide }: Handbuch   ·   Esc: schließen
chest-keys-pad = { $lock }: sperren   ·   { pad-east }: schließen
chest-renaming-keys = Tippe einen Namen   ·   Eingabe: behalten   ·   Esc: nichts ändern

## The guide

guide-title = HANDBUCH
guide-prompt = Tippe, um zu suchen
guide-prompt-pad = { pad-lefttrigger }/{ pad-righttrigger }: Gruppe
guide-count =
    { $count ->
        [one] { $count } Eintrag
       *[other] { $count } Einträge
    }
guide-nothing = Nichts heißt so.
guide-sources = HERKUNFT
guide-uses = VERWENDUNG
guide-sells = VERKAUFT
guide-drops = HINTERLÄSST
guide-keys = Hoch/Runter: wählen   ·   Bild auf/ab: Gruppe   ·   Tab: nächste Liste   ·   Eingabe oder Klick: folgen   ·   Links: zurück   ·   Esc: schließen
guide-keys-pad = Steuerkreuz: wählen   ·   { pad-lefttrigger }/{ pad-righttrigger }: Gruppe   ·   { pad-north }: nächste Liste   ·   { pad-south }: folgen   ·   { pad-east }: schließen

## The menu

menu-title = PAUSIERT
menu-resume = Weiterspielen
menu-save = Speichern
menu-settings = Einstellungen
menu-return-to-start = Steckst du fest? Zurück zum Start
menu-new-game = Neues Spiel
menu-quit = Beenden
menu-controls = Steuerung
menu-defaults = Standard wiederherstellen
menu-back = Zurück
menu-keep-playing = Dieses weiterspielen
menu-start-over = Neues Spiel beginnen
menu-previous = Den Spielstand davor laden
menu-keep-digging = Weitergraben
new-game-title = NEUES SPIEL
new-game-question = Von vorn beginnen? Dieses Spiel bleibt erhalten, im Titelbild unter Laden.
menu-title-screen = Titelbild
menu-continue = Fortsetzen
menu-campaigns = Neues Spiel
menu-load = Laden
menu-more = Weitere
load-title = LADEN
save-label = { $campaign }  ·  Stufe { $level }  ·  { $minutes } Min.
save-label-won = { $campaign }  ·  Gewonnen  ·  { $minutes } Min.
save-label-no-goal = { $campaign }  ·  { $minutes } Min.
save-facts = Stufe { $level }: { $name }   ·   { $gold } G
save-facts-won = Alle Stufen geschafft   ·   { $gold } G
save-label-needs-mods = { $campaign }  ·  Braucht { $mods }  ·  { $minutes } Min.
save-needs-mods = Dieses Spiel wurde mit Mods gespielt, die aus sind oder fehlen: { $mods }. Was sie hinzugefügt haben, bleibt erhalten.
save-no-campaign = Keine Kampagne hat seine Szene { $scene }.
save-only-previous = Der Spielstand fehlt. Der vorige steht im Titelbildschirm unter „Laden“.
game-unplayable = { $name }  ·  Nicht spielbar
menu-mods = Mods
menu-begin = Beginnen
menu-sandbox = Sandkasten
menu-other-seed = Anderer Startwert
world-seed = Startwert: { $seed }
world-note = Tippe eine Zahl für einen eigenen Startwert. Derselbe Wert ergibt dieselbe Welt.
world-note-pad = Derselbe Wert ergibt dieselbe Welt.
world-sandbox-note = Alles ist gratis, nichts tut weh, und ein Pinsel malt jedes Material.
mods-title = MODS
mods-on = { $name }: an
mods-off = { $name }: aus
mods-note = Was du aus einer Mod besitzt, bleibt erhalten, solange sie aus ist.
mods-keys = Eingabe: umschalten   ·   Zip hierher ziehen: installieren
mods-keys-pad = { pad-south }: umschalten   ·   { pad-east }: zurück
mods-refused = So würde das Spiel nicht starten: { $why }
mods-left-out = Die Mod { $name } ist aus, weil das Spiel mit ihr nicht startet: { $why }
mods-installed = { $name } ist installiert und an. Du findest sie unter Mods.
mods-not-installed = { $file } wurde nicht installiert: { $why }
mods-needs = Zuerst müssen diese Mods an sein: { $mods }
mods-too-deep = Diese Mod bewirkt nichts, weil ihre Dateien einen Ordner zu tief liegen. Verschiebe den Inhalt von { $inner } nach mods/{ $folder }.
bad-save-title = SPIELSTAND NICHT LESBAR
bad-save-note = Was du auch wählst, die Datei bleibt erhalten.
ending-title = ALLE ZIELE SIND ERREICHT
ending-record = { $minutes ->
        [one] Eine Minute
       *[other] { $minutes } Minuten
    }   ·   { $built } gebaut   ·   { $gold } G

## Settings and controls

settings-title = EINSTELLUNGEN
settings-keys = Pfeile: wählen und ändern   ·   Esc: zurück
settings-keys-pad = Steuerkreuz: wählen und ändern   ·   { pad-east }: zurück
settings-vsync-note = Ab dem nächsten Start. Ausschalten kann sie nur der Grafiktreiber
setting-ui-scale = Größe der Anzeigen
setting-zoom = Vergrößerung
setting-fullscreen = Vollbild
setting-vsync = Bildsynchronisierung
setting-vsync-driver = Wie im Treiber
setting-volume = Lautstärke
setting-music-volume = Musik
setting-effects-volume = Geräusche
setting-wheel = Richtung des Mausrads
setting-language = Sprache
setting-on = An
setting-off = Aus
setting-automatic = Automatisch ({ $value })
setting-percent = { $percent } %
setting-factor = { $factor }×
setting-scale-limited = { $wanted } % ({ $fits } % passen)
setting-wheel-normal = Hoch geht zurück
setting-wheel-reversed = Hoch geht weiter
setting-hotbar-click = Klick auf die Leiste
setting-hotbar-picks-up = Hebt auf
setting-hotbar-selects = Wählt aus
controls-title = STEUERUNG
controls-title-pad = GAMEPAD
controls-press-a-key = Taste drücken...
controls-press-a-key-pad = Taste drücken...
controls-conflict = { $more ->
        [0] Konflikt: { $conflict }
        [one] Konflikt: { $conflict }, und ein weiterer
       *[other] Konflikt: { $conflict }, und { $more } weitere
    }
controls-keys = Klick oder Eingabe: ändern   ·   Rechtsklick oder Entf: löschen   ·   Esc: zurück
controls-keys-pad = { pad-south }: ändern   ·   { pad-west }: löschen   ·   { pad-east }: zurück
controls-listening-keys = Drücke eine Taste oder Maustaste   ·   Esc: so lassen
controls-listening-keys-pad = Drücke eine Taste   ·   { pad-east }: so lassen

## Saving and reloading

saved = Gespeichert
saved-nowhere = Dieses Spiel hat keine Spielstanddatei
saved-not-on-quit = { $why }. Beende noch einmal, um ohne Speichern zu gehen.
saved-aside = Aufbewahrt als { $file }
data-reloaded = Daten neu geladen
errors-heading = Die Daten haben Fehler. Das Spiel läuft mit dem weiter, was zuletzt gut war.
errors-more = ...und { $count ->
        [one] ein weiterer
       *[other] { $count } weitere
    }: Starte „overburden check“
console-help = Befehle: { $commands }

## Fenster, die nur eine Liste sind

list-choose-keys = Klick oder { $confirm }: wählen   ·   Esc: schließen
list-choose-keys-pad = { $confirm }: wählen   ·   { pad-east }: schließen
actions-title = AKTIONEN
key-in-list = { $list }, dann „{ $action }“
key-along-hotbar = { $previous } oder { $next } (Platz { $slot })
sieve-title = SIEB
sieve-question = Was soll durchfallen? Alles andere fährt weiter.
sieve-nothing = Nichts
filter-title = FILTER
sensor-title = SENSOR
sensor-question = Worauf soll er in seinem Block achten?
sensor-anything = Alles
gate-title = SCHIEBER
gate-question = Was soll er tun, solange der nächste Sensor etwas sieht?
gate-opens = Öffnen
gate-shuts = Schließen
production-title = PRODUKTION
production-summary = In der letzten Minute brachten Kisten { $gold }g ein. Stehende Maschinen: { $stalled }.
production-row = Erzeugt { $made }   ·   Verbraucht { $used }
production-graphs = Die Kurven zeigen fünf Minuten: Erzeugtes als Balken, Verbrauchtes als Linie.
production-grains = Körner
production-keys = { $guide }: nachschlagen   ·   Esc: schließen
production-keys-pad = { pad-east }: schließen

## The banner

banner-pay = { $gold } G verdient{ $news ->
        [0] {""}
       *[other] . Neu: { $names }
    }
banner-order = Auftrag { $number } erfüllt
banner-died = Du bist bewusstlos geworden

## The map

map-title = KARTE
map-player = Du
map-goal = Ziel
map-merchant = Händler
map-chest = Truhe
map-waystone = Wegstein
map-stalled = Steht still
map-keys = Esc: schließen
map-keys-pad = { pad-east }: schließen

## Hints that can be read again

hints-title = HINWEISE
journal-title = TAGEBUCH
dialogue-go-on = Weiter
hints-keys = Esc: schließen
hints-keys-pad = { pad-east }: schließen

## A waystone

brush-title = PINSEL
brush-question = Was soll er malen?
waystone-title = WEGSTEIN
waystone-question = Wohin?
waystone-alone = Er führt zu anderen Wegsteinen, aber du kennst noch keinen.
waystone-near = Bei { $name }
waystone-way = { $down } m { $way ->
        [up] höher
       *[down] tiefer
    }, { $across } m { $side ->
        [left] nach links
       *[right] nach rechts
    }
