### German. This translation is machine-made.

language-name = Deutsch
decimal-mark = ,

## Amounts

amount-items = { $count } { $name }
amount-grains =
    { $count ->
        [one] { $count } Korn { $name }
       *[other] { $count } Körner { $name }
    }
amount-and = { $first } und { $second }
cost-items = { $count } { $name }
cost-gold = { $gold } G
wants-rate = { $wants } pro Minute, { $seconds } s lang
wants-within = { $wants }, die Körner binnen { $seconds } s
wants-pure = { $wants }, zu { $percent } % rein

## What something does, in numbers. Distances are cells.

fact-heals = Heilt { $number }
fact-cooldown = Einer alle { $number } s
fact-blows =
    { $number ->
        [one] { $number } Schlag pro Sekunde
       *[other] { $number } Schläge pro Sekunde
    }
fact-reach = Reichweite { $number }
fact-radius = Umkreis { $number }
fact-digs = Gräbt { $number } Zellen pro Sekunde
fact-tunnels = Gräbt Stollen und Schächte von { $number } Zellen
fact-crushes = Hinterlässt nichts von: { $names }
fact-power = Bis Härte { $number }
fact-carries = Befördert mit { $number } Zellen pro Sekunde
fact-recipes =
    { $number ->
        [one] { $number } Rezept
       *[other] { $number } Rezepte
    }
fact-works = Tempo { $number } %
fact-needs-beneath = Braucht { $name } an der Unterseite
fact-drowns = Steht still, wenn überflutet
fact-clogs = Reicht nichts weiter
fact-slope = Muss alle { $number } Blöcke eine Stufe fallen
fact-sensor-range = Folgt einem Sensor in bis zu { $number } Blöcken Abstand
fact-holds-grains = Fasst { $number } Körner
fact-lets-out = Gibt { $number } Körner pro Minute ab
fact-pipes = Füllt bis zu { $number } Rohre
fact-drills = Fördert { $number } Körner pro Minute
fact-holds = Fasst { $number } Stapel
fact-pours =
    { $number ->
        [one] Ergibt { $number } Korn
       *[other] Ergibt { $number } Körner
    }
fact-damage = Schaden { $number }
fact-fuse = Lunte { $number } s
fact-lasts = Wirkt { $number } s
fact-bag-rows =
    { $number ->
        [one] { $number } Reihe mehr in der Tasche
       *[other] { $number } Reihen mehr in der Tasche
    }
fact-costs = Kostet { $costs }
fact-applies = { $name } für { $seconds } s
fact-repairs = Repariert deine ganze Ausrüstung
fact-set = { $name }, mit { $count } Teilen: { $stats }
fact-hardness = Härte { $number }
fact-health = Leben { $number }
fact-restock = Neue Waren alle { $number } s

## The guide's pages. Each of these stands below the name of what it leads to.

guide-kind-material = Gelände
guide-kind-merchant = Händler
guide-kind-creature = Lebewesen
guide-made = Macht { $count } in { $seconds } s, aus:
guide-sold = Manchmal zu kaufen für { $gold } G
guide-sold-always = Immer zu kaufen für { $gold } G
guide-sold-after = Nach Stufe { $level } zu kaufen für { $gold } G
guide-sold-later = Später zu kaufen für { $gold } G
guide-bartered = Im Tausch gegen { $costs }
guide-given = Schenkt es dir
guide-taken = Verlangt es
guide-reward = Als Belohnung
guide-from-use = Durch Benutzen
guide-exploring = Erkunden
guide-by-hand = Von Hand
guide-made-by-hand = Ergibt { $count } im Inventar, aus:
guide-bought = Zahlt { $gold } G
guide-dropped = Hinterlässt { $count }, in { $percent } % der Fälle
guide-pocketed = { $grains } Körner ergeben ein Stück
guide-poured = Durch Ausschütten
guide-dug = Durch Graben, bei Härte { $power }
guide-ground = Liegt im Boden
guide-kit = Du hast es von Anfang an
guide-found = Liegt in der Welt oder in einer Truhe
guide-unmet = { $count } weitere, noch unbekannt
guide-unlocked = Belohnung für Stufe { $level }: { $wants }
guide-bucket = Stufe { $level } verlangt { $wants }
guide-bucket-buys = Zahlt danach { $gold } G für { $lot } aus der Fabrik
recipe-after-goals = { $count ->
        [one] Nach dem Ziel { $names }
       *[other] Nach den Zielen { $names }
    }
recipe-locked = Noch nicht verfügbar
goal-want = { $name } { $count }/{ $most }
goal-want-rate = { $name } { $count }/{ $most } pro Minute
goal-want-flow = { $want } ({ $made } erzeugt, { $arriving } kommen an)
goal-want-within = { $want } binnen { $seconds } s
goal-held = gehalten { $count }/{ $most } s
goal-purity = { $percent }/{ $wanted } % rein
goal-unlocks = Schaltet frei: { $names }
guide-drilled = Ein Bohrer fördert aus einem Lager ohne Ende
guide-beneath = Die Maschine arbeitet nur, wenn dies ihre Unterseite berührt
guide-yields = { $percent } % dessen, was ein Bohrer fördert
guide-ships = Kauft, was hineingelangt
guide-decays = Von selbst, in etwa { $seconds } s
guide-reacts = { $of } + { $touching } ergibt { $into } + { $other }
guide-air = Luft
guide-more = ...und weitere

## Notices, and what floats up from the world

notice-unlocked = Freigeschaltet: { $name }
notice-collected = Gefunden: { $name }
notice-spare-laid = { $name }: Am ersten Fundort liegt Ersatz
notice-wrong-goods = In diesen Eimer gehört { $wanted }, nicht { $given }
notice-unwanted = Kein Ziel nimmt gerade { $name }
notice-not-bought = Dieser Eimer kauft nur so viel { $name }, wie die Fabrik hergestellt hat
notice-brush-set = Der Pinsel malt { $name }
notice-impure = Dieser Eimer will { $percent } % Reinheit und wirft den Rest hinaus
notice-copied = Kopiert: { $count }. Klicke zum Einfügen
notice-filled-early = Dieser Eimer ist voll und zählt, sobald Level { $level } geschafft ist
notice-level-done = Level { $level } geschafft: { $name }
notice-shelved = { $name } fehlt in den Daten und hat in der Welt keinen Platz mehr: Die Körner bleiben aufbewahrt, bis es zurück ist
notice-died = Du erwachst am Start und hast noch alles bei dir
notice-boosted = { $name } wirkt
notice-boost-ended = { $name } wirkt nicht mehr
notice-bag-enlarged = Deine Tasche ist jetzt größer
notice-repaired = Deine Ausrüstung ist wie neu
notice-loop = Der Auslöser `{ $id }` löst sich immer wieder aus und wurde angehalten
notice-dropped = Abgelegt: { $count } { $name }
notice-set-aside = Deine Tasche ist voll. Sicher zu deinen Füßen: { $count } { $name }
notice-chest-locked = { $name } beliefert jetzt eine Versandkiste. Der Inhalt ist gesperrt: Entsperre, was verkauft werden soll
notice-undone-far = Rückgängig gemacht, { $metres } m entfernt: { $name }
notice-redone-far = Wiederholt, { $metres } m entfernt: { $name }
notice-stacked =
    { $count ->
        [one] Ein Gegenstand liegt jetzt in einer Truhe
       *[other] { $count } Gegenstände liegen jetzt in Truhen
    }

floater-picked-up = +{ $count } { $name }
floater-gold = +{ $gold } G

## What a machine is doing

machine-state-buried = Grabe die Maschine frei, um sie fertigzustellen
machine-state-idle = Leerlauf: Befülle sie oder wähle ein Rezept
machine-state-working = In Arbeit: { $name }
machine-state-blocked = { $name } ist fertig: Räume den Ausgang frei
machine-state-lacking = { $name }: braucht noch { $amounts }
machine-state-jammed = Verstopft: Räume die andere Seite frei, damit der Überschuss weiterkommt
machine-state-drilling = Bohrt in { $name }
machine-state-sifting = Lässt { $name } durch
machine-state-no-lode = Kein Lager: stelle ihn auf eines
machine-state-lode-too-hard = Dieses Lager braucht einen stärkeren Bohrer
machine-state-spout-blocked = Verstopft: räume die Vorderseite frei
machine-state-no-room-below = Verstopft: lass darunter Platz
machine-state-cold = Kalt: Häufe { $name } bis an die Unterseite auf
machine-state-nearly-hot = Kalt: Der Haufen { $name } muss noch { $cells ->
        [one] 1 Zelle
       *[other] { $cells } Zellen
    } steigen
machine-state-flooded = Überflutet: Lass die Flüssigkeit ablaufen
machine-state-clogged = Verstopft durch { $name }: Öffne sie und entnimm alles
machine-state-clogged-by-item = Verstopft durch einen Gegenstand: Hebe ihn auf und filtere vorher
machine-state-too-level = Zu flach: Setze die Rutsche früher eine Stufe tiefer
machine-state-no-sensor = Kein Sensor: Baue einen in der Nähe
machine-state-dry = Trocken: Keine Flüssigkeit berührt sie
machine-state-no-pipe = Das Rohr hat kein offenes Ende oder ist zu lang
machine-state-pipe-covered = Das Rohrende ist bedeckt
machine-state-full = Voll: Räume die Vorderseite frei
machine-state-storing = { $name }: zu { $percent } % voll
machine-state-watching = Achtet auf { $name }
machine-state-watching-all = Achtet auf jedes Pulver und jede Flüssigkeit
machine-state-unset = Klicke und wähle, was durchfällt

stoppage-ghost = Grabe das frei
stoppage-bucket-buried = Abfall begräbt es: Siebe ihn vorher aus, oder grabe eine Grube darunter
stoppage-belt-blocked = Das Band läuft gegen eine Wand
stoppage-lift-blocked = Kein Ausgang: Räume oben frei oder drehe den Aufzug

## Refusals in the world

refusal-no-merchant = Hier ist kein Händler
refusal-nothing-to-use = Hier gibt es nichts zu benutzen
refusal-not-now = Das geht jetzt nicht
refusal-out-of-reach = Das ist außer Reichweite
refusal-no-way-there = Fels ist im Weg: Grabe dich erst dorthin durch
refusal-holds-goods = { $name } ist nicht leer: Gehe erst dorthin
refusal-hold-to-put-in = { $name }: Halte die Taste gedrückt, um { $goods } hineinzugeben
refusal-not-taken = { $name } nimmt { $goods } nicht an
refusal-none-to-spare = Dieser Eimer will { $name }, und deine Tasche hat davon nichts übrig
refusal-wants-a-rate = Dieser Eimer zählt nur, was deine Fabrik herstellt und ihm schickt
refusal-chest-sells = Diese Truhe beliefert eine Versandkiste. Öffne sie, um etwas hineinzulegen
refusal-too-hard = { $material } ist zu hart für dieses Werkzeug ({ $tool })
refusal-would-trap = Du hast keinen Platz zum Ausweichen
refusal-only-flows = { $name } lässt sich weder tragen noch pumpen, nur leiten
refusal-unbreakable = { $name } lässt sich nicht abbauen
refusal-blocked = { $name } ist im Weg
obstacle-edge = Der Rand der Welt
obstacle-bucket = Der Eimer
obstacle-merchant = Der Stand des Händlers
refusal-not-placing = Du platzierst gerade nichts
refusal-nothing-to-pick = Dort steht kein Bauwerk
refusal-nothing-to-undo = Es gibt nichts rückgängig zu machen
refusal-nothing-to-redo = Es gibt nichts zu wiederholen
refusal-nothing-to-copy = Dort steht nichts zum Kopieren
refusal-nothing-copied = Du hast noch nichts kopiert
refusal-unhurt = Du bist unverletzt
refusal-no-potion = Du hast nichts, das heilt
refusal-still-drinking = Du trinkst noch
refusal-none-left = In deiner Tasche fehlt dafür: { $name }
refusal-no-chest = Keine Truhe ist in Reichweite
refusal-no-machine = Dort steht keine Maschine
refusal-no-waystone = Diesen Wegstein gibt es nicht mehr
refusal-not-its-recipe = Diese Maschine hat kein Rezept `{ $name }`
refusal-not-built = Grabe es erst frei
refusal-nothing-to-load = In deiner Tasche ist nichts, was diese Maschine braucht
refusal-machine-empty = Die Maschine ist leer

## Refusals in the console

refusal-unknown =
    { $kind ->
        [item] Es gibt keinen Gegenstand `{ $id }`
        [quality] Es gibt keine Qualität `{ $id }`
        [material] Es gibt kein Material `{ $id }`
        [creature] Es gibt kein Wesen `{ $id }`
        [modifier] Es gibt keinen Modifikator `{ $id }`
        [node] Es gibt keinen Knoten `{ $id }`
       *[other] `{ $id }` gibt es nicht
    }
refusal-guess = { $refusal }: Meintest du `{ $guess }`?
refusal-guess-case = { $refusal }: Meintest du `{ $guess }`? Achte auf Groß- und Kleinschreibung
refusal-no-such-level = Dieses Level gibt es nicht: Die Level gehen von 1 bis { $last }

## Refusals of the bag and the hotbar

refusal-no-such-slot = Diesen Platz hat die Schnellleiste nicht
refusal-no-such-cell = Dieses Fach hat die Tasche nicht
refusal-empty = Dort ist nichts
refusal-not-collected = Noch nicht gefunden: { $name }
refusal-not-unlocked = Noch nicht freigeschaltet: { $name }
refusal-placeholder = { $name } fehlt in den Spieldaten und wird aufbewahrt, bis es wieder da ist
refusal-unknown-item = Es gibt keinen Gegenstand namens „{ $name }“
refusal-not-listed = { $name }: weder Werkzeug noch Bauwerk
refusal-not-a-structure = { $name }: kein Bauwerk
refusal-locked = Gesperrt: { $name }
refusal-hotbar-full = Die Schnellleiste ist voll
refusal-bag-full = Deine Tasche ist voll: kein Platz für { $name }
refusal-bag-at-limit = Größer kann deine Tasche nicht werden
refusal-already-owned = Das hast du schon: { $name }
refusal-occupied = In diesem Fach ist kein Platz
refusal-no-room-there = Dort ist kein Platz für { $name }
refusal-nothing-to-move = Es gibt nichts zu verschieben. Was gesperrt oder auf der Leiste ist, bleibt.
refusal-lacks = Dir fehlen noch { $count }: { $name }
refusal-kept-back = { $name } wird nicht ausgegeben, solange es gesperrt, abgenutzt oder besser als normal ist
refusal-worn-out = { $name } ist verschlissen und muss repariert werden
refusal-nothing-to-repair = Nichts von dir muss repariert werden
refusal-not-wearable = { $name } kannst du nicht anlegen
refusal-wrong-slot = Der Platz für { $name } ist „{ $slot }“

## Refusals in a shop

refusal-not-enough-gold = Nicht genug Gold: Du brauchst noch { $gold } G
refusal-purse-full = Mehr Gold kannst du nicht tragen
refusal-stock-full = Dafür hat der Händler keinen Platz
refusal-none-asked-for = Die Menge ist 0, also wurde nichts gehandelt
refusal-not-buying = Dieser Händler kauft nichts an
refusal-not-wanted = { $name } kauft dieser Händler nicht an
refusal-wants-only = { $name } kauft dieser Händler nicht an, nur: { $wanted }

## Saves and settings

save-error = Der Spielstand { $path } { $fault }
fault-in-use = wird von einem anderen laufenden Spiel benutzt
fault-unreadable = lässt sich nicht lesen: { $cause }
fault-unwritable = konnte nicht geschrieben werden: { $cause }
fault-not-a-save = ist beschädigt oder stammt nicht von Overburden
fault-damaged = ist beschädigt: { $cause }
fault-newer = stammt aus einer neueren Version des Spiels (Format { $format })
fault-too-large = ist zu groß: { $bytes } Bytes
fault-other-scene = gehört zu { $saved }, nicht zu { $playing }
fault-unfit = passt nicht zu den Spieldaten: { $cause }
fault-protected = ließ sich nicht laden und wird deshalb nicht überschrieben

settings-error-unusable = Die Einstellungen in { $path } sind unbrauchbar ({ $cause }), daher gelten die Standardwerte
settings-error-unwritable = Die Einstellungen konnten nicht in { $path } gespeichert werden: { $cause }

cause-cut-short = Die Datei ist unvollständig
cause-header-checksum = Die Prüfsumme des Dateikopfs stimmt nicht
cause-checksum = Die Prüfsumme stimmt nicht
cause-wrong-size = Entpackt hat die Datei nicht die angegebene Größe
cause-not-a-file = Das ist keine Datei
cause-saving-stopped = Das Speichern im Hintergrund ist ausgefallen
cause-newer-settings = sie stammen aus einer neueren Version des Spiels
