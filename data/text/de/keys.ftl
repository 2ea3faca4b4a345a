### German. This translation is machine-made.

## What a key can be bound to

action-walk-left = Nach links gehen
action-walk-right = Nach rechts gehen
action-talk = Reden, handeln, benutzen
action-jump = Springen
action-down = Nach unten
action-inventory = Inventar
action-use = Benutzen
action-use-other = Tragen oder abreißen
action-pick-structure = Bauwerk übernehmen
action-turn-left = Nach links drehen
action-turn-right = Nach rechts drehen
action-undo = Bau rückgängig
action-redo = Bau wiederholen
action-slot = Platz { $number }
action-focus-up = Fenster: hoch
action-focus-down = Fenster: runter
action-focus-left = Fenster: links
action-focus-right = Fenster: rechts
action-switch-grid = Laden: Seite wechseln
action-confirm = Fenster: bestätigen
action-take-half = Tasche: Hälfte nehmen
action-lock = Tasche: sperren
action-sort = Tasche: sortieren
action-drop = Tasche: wegwerfen
action-unlock-all = Alles freischalten (Test)
action-console = Konsole
action-drink = Trank trinken
action-guide = Handbuch
action-stack-to-chests = In nahe Truhen stapeln
action-take-one = Tasche: eins nehmen
action-gather = Tasche: sammeln
action-take-all = Truhe: alles nehmen
action-store-all = Truhe: alles einlagern
action-rename = Truhe: umbenennen
action-filter = Maschine: filtern. Laden: suchen
action-copy = Bereich kopieren
action-paste = Kopie einfügen
action-production = Produktionszahlen
action-map = Karte
action-hints = Hinweise nachlesen
action-next-row = Leiste: nächste Reihe
action-previous-slot = Voriger Platz
action-next-slot = Nächster Platz
action-pocket-ore = Erz beim Graben einstecken
action-zoom-in = Vergrößern
action-zoom-out = Verkleinern
action-action-list = Liste der Aktionen
action-quick-move = Fenster: alle bewegen
action-previous-group = Laden: vorige Gruppe
action-next-group = Laden: nächste Gruppe

## Binding keys

binding-conflict = { $key } ist sowohl „{ $first }“ als auch „{ $second }“
binding-escape = Escape führt immer zurück und lässt sich nicht belegen
binding-too-many = Eine Aktion hat höchstens { $count } Belegungen
key-unbound = ({ $action }: keine Taste)

## Keys. Letters, digits, punctuation and F1 to F24 are shown as they are.

key-with-ctrl = { key-ctrl }+{ $key }
key-numpad = Num { $key }
key-numpad-enter = Num Eingabe
key-num-lock = Num-Taste
key-alt = Alt
key-right-alt = Alt Gr
key-ctrl =
    { PLATFORM() ->
        [macos] Cmd
       *[other] Strg
    }
key-right-ctrl = { key-ctrl } rechts
key-shift = Umschalt
key-right-shift = Umschalt rechts
key-super = Super
key-right-super = Super rechts
key-backspace = Rücktaste
key-caps-lock = Feststelltaste
key-menu = Menü
key-enter = Eingabe
key-escape = Esc
key-space = Leertaste
key-tab = Tab
key-delete = Entf
key-end = Ende
key-home = Pos1
key-insert = Einfg
key-page-down = Bild ab
key-page-up = Bild auf
key-pause = Pause
key-print-screen = Druck
key-scroll-lock = Rollen
key-down = Runter
key-left = Links
key-right = Rechts
key-up = Hoch
key-ro = Ro
key-yen = Yen

## Mouse buttons

mouse-left = Linksklick
mouse-right = Rechtsklick
mouse-middle = Mittelklick
mouse-back = Maus zurück
mouse-forward = Maus vor
mouse-left-in-sentence = „Maustaste links“
mouse-right-in-sentence = „Maustaste rechts“
mouse-middle-in-sentence = „Maustaste Mitte“

## A gamepad's buttons. While one is used, a message whose key ends in `-pad` stands in for the one without.

pad-south = A
pad-east = B
pad-north = Y
pad-west = X
pad-lefttrigger = LB
pad-righttrigger = RB
pad-lefttrigger2 = LT
pad-righttrigger2 = RT
pad-select = Ansicht
pad-start = Start
pad-leftthumb = L3
pad-rightthumb = R3
pad-dpadup = Kreuz oben
pad-dpaddown = Kreuz unten
pad-dpadleft = Kreuz links
pad-dpadright = Kreuz rechts
pad-stickup = L-Stick oben
pad-stickdown = L-Stick unten
pad-stickleft = L-Stick links
pad-stickright = L-Stick rechts
